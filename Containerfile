FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md /source/
COPY game /source/game
COPY kisarra_site /source/kisarra_site
COPY static /source/static
COPY templates /source/templates
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[production]' \
    && useradd --create-home kisarra

ENV KISARRA_IN_CONTAINER=1
USER kisarra
WORKDIR /home/kisarra
EXPOSE 8000
ENTRYPOINT ["kisarra"]
CMD ["serve", "--host", "0.0.0.0"]
