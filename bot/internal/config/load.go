package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"facedown/games/textfile"
)

// The files in the working folder that are read if they are there.
const (
	defaultFile = "config.toml"
	envFile     = ".env"
)

// exampleFile is never read as settings, but gets filled in by mistake.
const exampleFile = "config.example.toml"

// Sources says where settings came from, so that a message can name the place to mend.
type Sources struct {
	// File and EnvFile are the TOML file and .env. Each is empty if there was none.
	File, EnvFile string
	// Tokens names each place that gave another token than the one before. The last one counts.
	Tokens []string
	// NearMisses has a sentence for each file that the operator probably means, and the bot does not use.
	NearMisses []string
}

// Load returns the defaults, overridden by a file, by .env and then by environ,
// whose entries read NAME=VALUE. With no path it reads config.toml if there is
// one. A missing token is no error here, since not every command needs one.
func Load(path string, environ []string) (Settings, Sources, error) {
	settings := Default()
	sources := Sources{File: cmp.Or(path, ifPresent(defaultFile)), EnvFile: ifPresent(envFile)}
	for _, layer := range []struct {
		name  string
		apply func() error
	}{
		{Absolute(sources.File), func() error { return applyFile(sources.File, settings.applyTOML) }},
		{Absolute(sources.EnvFile), func() error { return applyFile(sources.EnvFile, settings.applyEnvFile) }},
		{"the environment variable " + tokenVariable, func() error { return settings.applyEnvironment(environ) }},
	} {
		token := settings.Discord.Token
		if err := layer.apply(); err != nil {
			return Settings{}, Sources{}, err
		}
		if settings.Discord.Token != token {
			sources.Tokens = append(sources.Tokens, layer.name)
		}
	}
	sources.NearMisses = append(misnamedFiles(sources), missedDatabase(sources.File, settings.Store.Path)...)
	return settings, sources, nil
}

// Absolute is a path as a message gives it to someone who may be in another folder than they think.
func Absolute(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return absolute
}

// ifPresent returns no name for a folder, such as the .env that Python's tools make.
func ifPresent(file string) string {
	if info, err := os.Stat(file); err != nil || info.IsDir() {
		return ""
	}
	return file
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// applyFile hands a file's text to apply, whose errors start with their line. No path is no file.
func applyFile(path string, apply func(text string) error) error {
	if path == "" {
		return nil
	}
	text, err := readText(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return fmt.Errorf("cannot read the settings in %s: %w", path, err)
	}
	if err := apply(lineEnds.Replace(text)); err != nil {
		return fmt.Errorf("%s, %w", path, err)
	}
	return nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return textfile.ReadAll(file)
}
