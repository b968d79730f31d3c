package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// What the two files get called by mistake, most often by an editor that adds ".txt".
var (
	likeDefaultFile = regexp.MustCompile(`(?i)^config(\.example|[ -]+copy| \(\d\))*(\.to?ml|\.txt)*$`)
	likeEnvFile     = regexp.MustCompile(`(?i)^(\.?env(\.txt)?|.+\.env)$`)
)

// misnamedFiles looks in the working folder for settings under a name that is not read.
func misnamedFiles(sources Sources) (misses []string) {
	hasToken := len(sources.Tokens) > 0
	if sources.File != "" && hasToken {
		return nil
	}
	entries, _ := os.ReadDir(".") // a folder that cannot be listed has no hint to give
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case entry.IsDir() || strings.EqualFold(name, filepath.Base(sources.File)) || name == sources.EnvFile:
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

// missedDatabase looks beside the settings for a database that is not in the working folder.
func missedDatabase(file, database string) []string {
	besideSettings := Absolute(filepath.Join(filepath.Dir(file), database))
	if filepath.IsAbs(database) || ifPresent(database) != "" || ifPresent(besideSettings) == "" {
		return nil
	}
	return []string{besideSettings + " is not used, since store.path starts from the working folder: " +
		"to use it, start in its folder or set store.path to its whole path"}
}
