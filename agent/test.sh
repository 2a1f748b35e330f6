#!/bin/sh
# Runs the agent's tests under both real ai2thor clients, each in a virtual environment of its own.
# No Unity build is downloaded or started.
#
#   agent/test.sh PYTHON3.8 VENV_DIR
set -eu

[ $# -eq 2 ] || { echo "usage: $0 PYTHON3.8 VENV_DIR" >&2; exit 2; }
python=$1
"$python" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 8) and "the pinned versions need Python 3.8")'
mkdir -p "$2"
venvs=$(cd "$2" && pwd)
agent=$(cd "$(dirname "$0")" && pwd)

check() {
    name=$1 venv=$venvs/agent-$1
    shift
    pins=$(cat "$agent"/tests/requirements/*.txt)
    if [ "$(cat "$venv/installed" 2>/dev/null)" != "$pins" ]; then
        "$python" -m venv --clear "$venv"
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
            -r "$agent/tests/requirements/$name.txt"
        echo "$pins" >"$venv/installed"
    fi
    cd "$agent"
    unset PYTHONDONTWRITEBYTECODE # the tests start many interpreters
    "$venv/bin/python" -m pytest -q -p no:cacheprovider --basetemp "$venv/tmp" "$@"
}

# The second client repeats only the tests that touch it.
check thor5 tests/test_contract.py tests/test_thor.py tests/test_thor5.py tests/test_watchdog.py \
    -k 'not (symbolic or hang_on or killed or never_starts or missing_package)' >"$venvs/agent-thor5.log" 2>&1 &
thor5=$!
check thor2 &
thor2=$!

status=0
wait $thor2 || status=1
wait $thor5 || status=1
cat "$venvs/agent-thor5.log"
exit $status
