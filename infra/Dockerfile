# Built from the root of the checkout: docker build -f infra/Dockerfile -t throwdown .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm pack --ignore-scripts \
  && mkdir /site && tar -xzf throwdown-*.tgz -C /site --strip-components=1 \
  && cp package-lock.json .npmrc /site && cd /site && npm ci --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# Link Grammar judges sentences in Word RPS.
RUN apt-get update \
  && apt-get install -y --no-install-recommends link-grammar link-grammar-dictionaries-en \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /site /opt/throwdown
RUN ln -s /opt/throwdown/dist/throwdown.js /usr/local/bin/throwdown && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["throwdown"]
CMD ["serve"]
