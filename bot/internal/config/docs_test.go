package config

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// listing is a setting as a document gives it.
type listing struct{ key, env, value string }

// expectInStep checks that a document lists every setting, in order, with its default.
func expectInStep(t *testing.T, listings []listing) {
	t.Helper()
	settings := cleanSettings // in which nothing is at its default
	table := settings.table()
	if !slices.EqualFunc(listings, table, func(l listing, st setting) bool { return l.key == st.key && l.env == st.env }) {
		t.Fatalf("the settings or their variables differ from the code's:\n%v", listings)
	}
	for i, l := range listings {
		if err := table[i].apply(l.value); err != nil {
			t.Errorf("%s %v", l.key, err)
		}
	}
	if settings != Default() {
		t.Errorf("the defaults are given as\n%+v, but are\n%+v", settings, Default())
	}
}

func repositoryFile(t *testing.T, name string) string {
	t.Helper()
	text, err := readText("../../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestTheExampleIsInStepWithTheCode(t *testing.T) {
	text := repositoryFile(t, "config.example.toml")
	expect(t, Default(), text)

	var listings []listing
	section := ""
	for _, m := range regexp.MustCompile(`(?m)^\[(\w+)\]$|^# ([A-Z_]+)\n(\w+) = (.*)$`).FindAllStringSubmatch(text, -1) {
		if m[1] != "" {
			section = m[1]
		} else {
			listings = append(listings, listing{section + "." + m[3], m[2], m[4]})
		}
	}
	expectInStep(t, listings)
}

func TestTheManualIsInStepWithTheCode(t *testing.T) {
	var listings []listing
	row := regexp.MustCompile("(?m)^\\| `(\\w+\\.\\w+)` \\| `(\\w+)` \\| (`.*?`|none) \\|")
	for _, m := range row.FindAllStringSubmatch(repositoryFile(t, "docs/settings.md"), -1) {
		listings = append(listings, listing{m[1], m[2], strings.TrimPrefix(m[3], "none")})
	}
	expectInStep(t, listings)
}
