# From the project's root: docker build -f deploy/Dockerfile -t pizzanight .

FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /opt/pizzanight
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN uv sync --locked --no-default-groups --extra postgres --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/pizzanight/.venv /opt/pizzanight/.venv
ENV PATH=/opt/pizzanight/.venv/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
USER nobody
ENTRYPOINT ["pizzanight"]
CMD ["serve", "--no-browser", "--log-format", "json", "--port", "8012"]
