package bot

import "facedown/bot/internal/config"

// Settings is all that an operator can set; config.example.toml explains each.
type Settings = config.Settings

// DefaultSettings gives the settings of an operator who sets nothing. A bot
// needs only Discord.Token besides.
func DefaultSettings() Settings { return config.Default() }

// LoadSettings gives the defaults, overridden by a TOML file, by .env and then by
// environ, as from os.Environ. With no file named it reads config.toml, if there is one.
func LoadSettings(file string, environ []string) (Settings, error) {
	settings, _, err := config.Load(file, environ)
	return settings, err
}
