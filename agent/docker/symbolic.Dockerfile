# The runner with the symbolic environment. Build context: agent/.
FROM python:3.11-slim-bookworm

COPY pyproject.toml /src/
COPY subgoal_agent /src/subgoal_agent
RUN pip install --no-cache-dir /src && rm -r /src \
    && useradd --create-home --uid 1000 agent \
    && install -d -o agent /runs

USER agent
WORKDIR /home/agent
ENTRYPOINT ["subgoal-agent"]
CMD ["run", "--out", "/runs"]
