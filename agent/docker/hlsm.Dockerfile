# The runner with HLSM's dependencies. Build context: agent/. The checkouts, weights and BERT are mounted.
# torch 1.6.0 brings CUDA 10.2, which runs on GPUs up to Turing (V100, T4, RTX 20).
FROM python:3.8-slim-bookworm

# What the Unity player and OpenCV load, and the tool that `subgoal-agent doctor` asks.
RUN apt-get update && apt-get install -y --no-install-recommends \
        libgl1 libglib2.0-0 libglu1-mesa libgomp1 libxcursor1 libxi6 libxinerama1 libxrandr2 x11-utils \
    && rm -rf /var/lib/apt/lists/*

COPY docker/hlsm-requirements.txt /src/
RUN pip install --no-cache-dir -r /src/hlsm-requirements.txt
COPY pyproject.toml /src/
COPY subgoal_agent /src/subgoal_agent
RUN pip install --no-cache-dir -c /src/hlsm-requirements.txt "/src[thor2]" && rm -r /src \
    && useradd --create-home --uid 1000 agent \
    && install -d -o agent /runs /home/agent/.ai2thor /home/agent/.cache

# The NVIDIA runtime mounts its OpenGL driver only when asked.
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility,graphics,display
USER agent
WORKDIR /home/agent
ENTRYPOINT ["subgoal-agent"]
CMD ["doctor", "--env", "hlsm"]
