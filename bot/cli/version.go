package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the linker in a release build.
var release string

type versionCmd struct{}

func (versionCmd) Run(app *app) error {
	_, err := fmt.Fprintln(app.stdout, versionLine())
	return err
}

func versionLine() string {
	return fmt.Sprintf("facedown %s (%s, %s/%s)", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// version falls back on what the go command made of the repository's state.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
