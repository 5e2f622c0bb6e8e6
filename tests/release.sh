#!/usr/bin/env bash
# What is too long for every commit. `npm run test:release` runs it.
set -euo pipefail

SNOW_BUILDS=$(mktemp -d)
export SNOW_BUILDS
trap 'rm -rf "$SNOW_BUILDS"' EXIT

npm run test:slow -- --tags-filter release

# The other software driver, on what a driver can change.
SNOW_DRIVER=swiftshader npx vitest run --tags-filter 'smoke or not release' \
  tests/browser/ tests/manual/ tests/page/cases.test.js tests/demo/hot-reload.test.js
