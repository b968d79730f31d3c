# shellcheck shell=bash
# The other scripts source this file, to install the tools that the machine lacks.

tool_cache=${XDG_CACHE_HOME:-$HOME/.cache}/facedown

as_root() {
	if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

# from_debian COMMAND PACKAGE... installs the packages, unless the command is there.
from_debian() {
	command -v "$1" >/dev/null && return
	as_root apt-get update -qq
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${@:2}" >/dev/null
}

# from_conda NAME VERSION makes conda-forge's build of a program a command, unless there is one of that name.
from_conda() {
	command -v "$1" >/dev/null && return
	local folder=$tool_cache/$1-$2
	if [[ ! -x $folder/bin/$1 ]]; then
		if ! command -v micromamba >/dev/null; then
			echo "install $1 $2, or micromamba so that this script can" >&2
			return 1
		fi
		micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1=$2" >&2
	fi
	PATH=$PATH:$folder/bin
}

# need_zig provides the C compiler for other systems.
need_zig() {
	from_conda zig 0.15.2
	# This version crashes when it copies a Windows object from its cache to another file system.
	export TMPDIR=$tool_cache/tmp GOTMPDIR=$tool_cache/tmp
	mkdir -p "$TMPDIR"
}
