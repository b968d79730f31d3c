FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=development
ENV CGO_ENABLED=1 GOFLAGS=-tags=netgo,osusergo,sqlite_omit_load_extension
RUN mkdir /out /empty \
	&& go build -trimpath -ldflags "-s -w -extldflags -static -X facedown/bot/cli.release=$VERSION" -o /out/facedown . \
	&& .ci/notices >/out/NOTICES.txt

# .ci/image builds this stage alone, and supplies what it copies from a release archive.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/facedown /usr/local/bin/
COPY --from=build /out/NOTICES.txt /
COPY --from=build --chown=10001:10001 /empty /data
COPY --from=build --chown=10001:10001 /empty /tmp
ENV PATH=/usr/local/bin
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/facedown"]
