FROM python:3.11-slim

# Such as "[postgres,ocr]". For models, see docs/deployment.md.
ARG EXTRAS=""
COPY . /src
RUN pip install --no-cache-dir "/src${EXTRAS}" \
    && rm -r /src \
    && useradd --create-home brain \
    && install -d -o brain /workspace

USER brain
ENV BRAIN_HOME=/workspace BRAIN_MODELS__FOLDER=/workspace/models
RUN brain init /workspace
VOLUME /workspace
EXPOSE 8045
HEALTHCHECK --start-period=2m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8045/readyz')"]
ENTRYPOINT ["brain"]
CMD ["serve", "--host", "0.0.0.0"]
