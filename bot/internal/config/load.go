package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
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
	// NearMisses has a sentence for each file that looks meant as settings, and was not read.
	NearMisses []string
}

// Load returns the defaults, overridden by a file, by .env and then by environ,
// whose entries read NAME=VALUE. With no path it reads config.toml if there is
// one. A missing token is no error here, since not every command needs one.
func Load(path string, environ []string) (Settings, Sources, error) {
	settings := Default()
	var sources Sources
	if path != "" || isFile(defaultFile) {
		sources.File = cmp.Or(path, defaultFile)
	}
	if isFile(envFile) { // Python's tools make a folder of that name
		sources.EnvFile = envFile
	}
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
	sources.NearMisses = nearMisses(sources, settings.Discord.Token != "")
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

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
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

// What the two files get called by mistake, most often by an editor that adds ".txt".
var (
	likeDefaultFile = regexp.MustCompile(`(?i)^config(\.example|[ -]+copy| \(\d\))*(\.to?ml|\.txt)*$`)
	likeEnvFile     = regexp.MustCompile(`(?i)^(\.?env(\.txt)?|.+\.env)$`)
)

// nearMisses looks in the working folder for the files that were not found there.
func nearMisses(sources Sources, hasToken bool) []string {
	var misses []string
	entries, _ := os.ReadDir(".") // a folder that cannot be listed has no hint to give
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case entry.IsDir() || strings.EqualFold(name, filepath.Base(sources.File)) || name == sources.EnvFile:
		case sources.File != "" && hasToken:
		case name == exampleFile && !filledIn(name):
		case likeDefaultFile.MatchString(name) && sources.File == "":
			misses = append(misses, fmt.Sprintf("%s is not read: rename it to %s", name, defaultFile))
		case likeDefaultFile.MatchString(name):
			misses = append(misses, fmt.Sprintf("%s is not read: move its settings to %s", name, sources.File))
		case likeEnvFile.MatchString(name) && !hasToken:
			misses = append(misses, fmt.Sprintf("%s is not read: move its settings to %s", name, envFile))
		}
	}
	return misses
}

func filledIn(example string) bool {
	settings := Default()
	err := applyFile(example, settings.applyTOML)
	return err != nil || settings != Default()
}
