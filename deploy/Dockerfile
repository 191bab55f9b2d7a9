FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

# Fonts, texts, migrations and the trusted certificates are all in the binary.
FROM debian:bookworm-slim
RUN install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /installed/bin/gomoku /usr/local/bin/gomoku
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["gomoku"]
CMD ["run"]
