# The full image has the compiler that better-sqlite3 needs when it cannot download a binary.
FROM node:24-bookworm AS build
WORKDIR /src

# The dependencies have a layer of their own, so a change to the arcade does not fetch them again.
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3

# Packing builds the arcade, and picks the files that it reads at run time.
COPY . .
RUN npm pack \
  && tar --extract --file curfew-arcade-*.tgz \
  && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/better-sqlite3/deps node_modules/better-sqlite3/build/Release/obj* \
  && mv node_modules package/ \
  && chmod -R a+rX package

FROM node:24-bookworm-slim
COPY --from=build /src/package /app
RUN ln -s /app/dist/cli.js /usr/local/bin/curfew \
  && install -d -o node -g node -m 700 /data /backups

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000

# The portal and a node both answer here. An upgrade copies the database before it listens.
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(async (r) => { console.log(await r.text()); process.exit(r.ok ? 0 : 1); })"]

# No shell or npm stands between, so a stop's SIGTERM reaches Node. The flags are `npm start`'s.
ENTRYPOINT ["node", "--max-semi-space-size=8", "--heap-growing-percent=25", "--v8-pool-size=1", "--no-parallel-scavenge", "/app/dist/cli.js"]
CMD ["serve"]
