FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY service service
RUN python -m venv /opt/hexfarer \
    && /opt/hexfarer/bin/pip install --no-cache-dir --constraint constraints.txt . \
    && python -m compileall -q /opt/hexfarer/lib

FROM python:3.11-slim-bookworm
COPY --from=build /opt/hexfarer /opt/hexfarer
ENV PATH="/opt/hexfarer/bin:$PATH" HEXFARER_HOST=0.0.0.0 PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["hexfarer", "ping"]
CMD ["hexfarer", "serve"]
