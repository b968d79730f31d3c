package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"facedown/games"
)

// maxSetups is the most combinations that --vary may make.
const maxSetups = 64

// setups gives every combination of the varied options, each with the fixed ones. The last --vary changes fastest.
func (c *simulateCmd) setups() ([]games.Options, error) {
	fixed := games.Options{}
	for _, option := range c.Option {
		name, value, ok := strings.Cut(option, "=")
		if !ok {
			return nil, fmt.Errorf("--option takes NAME=VALUE, not %q", option)
		}
		fixed[tidyWord(name)] = tidyWord(value)
	}
	setups := []games.Options{fixed}
	for _, varied := range c.Vary {
		name, values, err := readVaried(varied)
		if err != nil {
			return nil, err
		}
		if _, taken := setups[0][name]; taken {
			return nil, fmt.Errorf("option %s is given twice; give all its values in one --vary, and none in --option", name)
		}
		if count := len(setups) * len(values); count > maxSetups {
			return nil, fmt.Errorf("--vary can compare at most %d setups, and with the values of %s there are already %d", maxSetups, name, count)
		}
		setups = combine(setups, name, values)
	}
	return setups, nil
}

// readVaried reads "fine=3,5,7". A value that is repeated counts once.
func readVaried(typed string) (name string, values []string, err error) {
	name, list, _ := strings.Cut(tidyWord(typed), "=")
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if value != "" && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return "", nil, fmt.Errorf("--vary takes NAME=A,B,..., not %q", typed)
	}
	return strings.TrimSpace(name), values, nil
}

func combine(setups []games.Options, name string, values []string) (combined []games.Options) {
	for _, setup := range setups {
		for _, value := range values {
			options := maps.Clone(setup)
			options[name] = value
			combined = append(combined, options)
		}
	}
	return combined
}
