# The runner with AI2-THOR. Build context: agent/. The ALFRED checkout is mounted, and Unity is
# downloaded at the first run.
FROM python:3.8-slim-bookworm

# What the Unity player and OpenCV load, and the tools that `subgoal-agent doctor` asks.
RUN apt-get update && apt-get install -y --no-install-recommends \
        libegl1 libgl1 libglib2.0-0 libglu1-mesa libvulkan1 libxcursor1 libxi6 libxinerama1 libxrandr2 \
        vulkan-tools x11-utils \
    && rm -rf /var/lib/apt/lists/*

# thor2 is ai2thor 2.1.0, for ALFRED's scenes; thor5 is 5.0.0, for its default scenes.
ARG THOR=thor2
COPY pyproject.toml /src/
COPY subgoal_agent /src/subgoal_agent
RUN pip install --no-cache-dir "/src[${THOR}]" && rm -r /src \
    && useradd --create-home --uid 1000 agent \
    && install -d -o agent /runs /home/agent/.ai2thor

# The NVIDIA runtime mounts its OpenGL and Vulkan drivers only when asked.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility,graphics,display
USER agent
WORKDIR /home/agent
ENTRYPOINT ["subgoal-agent"]
CMD ["doctor", "--env", "thor"]
