FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir /src && useradd slowplay && install -d -o slowplay -m 700 /data
USER slowplay
ENV SLOWPLAY_DATABASE=/data/slowplay.sqlite3
VOLUME /data
HEALTHCHECK --interval=5m --timeout=30s --start-period=5m CMD ["slowplay", "status"]
CMD ["slowplay"]
