# Functions that install what is missing. Sourced by the other scripts, from the project's root.

# need COMMAND PACKAGE [BREW_PACKAGE]: installs PACKAGE unless COMMAND is there.
need() {
  command -v "$1" >/dev/null || install_package "${@:2}"
}

install_package() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing $1 with the system's package manager." >&2
  if command -v apt-get >/dev/null; then
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1" >/dev/null
  elif command -v dnf >/dev/null; then
    "${as_root[@]}" dnf install -y "${2:-$1}"
  elif command -v brew >/dev/null; then
    brew install "${2:-$1}"
  else
    echo "No known package manager. Install $1 and run this again." >&2
    return 1
  fi
}

# Installs the Python tools into .tools/python.
need_python_tools() {
  cmp -s tests/requirements.txt .tools/python/installed && return
  need python3 python3
  python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv python3
  echo "Installing the Python tools into .tools/python." >&2
  python3 -m venv --clear .tools/python
  .tools/python/bin/pip install --quiet --disable-pip-version-check --requirement tests/requirements.txt
  cp tests/requirements.txt .tools/python/installed
}

# Installs the JavaScript tools into node_modules.
need_node_tools() {
    cmp -s package-lock.json node_modules/installed && return
    need npm npm node
    echo "Installing the JavaScript tools into node_modules." >&2
    npm ci --silent --no-audit --no-fund
    cp package-lock.json node_modules/installed
}

# Generates the Python bot's client from the spec, and fails on any warning.
generate_python_client() {
    need_python_tools
    PATH="$PWD/.tools/python/bin:$PATH" openapi-python-client generate --path openapi/openapi.json --fail-on-warning \
        --config examples/python/generator.yml --meta none --output-path examples/python/ninefold_client --overwrite
}

# Writes the package's types into a folder: the API's from the spec, and its own from its JSDoc.
generate_sdk_types() {
    need_node_tools
    local said
    said=$(npx openapi-typescript openapi/openapi.json --output "$1/schema.d.ts" 2>&1)
    if grep -iE 'warn|⚠' <<<"$said"; then return 1; fi
    rm -rf "$1/types"
    npx tsc --project sdk --outDir "$1/types"
}

# Installs what `cargo test` needs, and tells the tests where it is.
need_test_tools() {
    export TEST_REDIS_SERVER="${TEST_REDIS_SERVER:-redis-server}" TEST_TOOLS="$PWD/.tools/python/bin"
    need "$TEST_REDIS_SERVER" redis-server redis
    need curl curl
    need jq jq
    need openssl openssl
    need qpdf qpdf
    need pdftotext poppler-utils poppler
    need zbarimg zbar-tools zbar
    [ "$(uname)" != Linux ] || need strace strace
    PATH="$PATH:/usr/sbin"
    need nginx nginx-light nginx
    need_python_tools
}

need_browser() {
    # Debian's headless shell draws no window around a page, and the browser tests take a third less time in it.
    if [ -z "${TEST_CHROMIUM:-}" ] && need chromium-headless-shell chromium-headless-shell; then
        export TEST_CHROMIUM=chromium-headless-shell
    fi
    need "${TEST_CHROMIUM:-chromium}" chromium
}
