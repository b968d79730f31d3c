package cli

import (
	"os"
	"regexp"
	"testing"
)

// After a reboot, Docker starts only the containers whose policy is always or unless-stopped.
func TestAContainerComesBackAfterAReboot(t *testing.T) {
	policy := regexp.MustCompile(`(?:--restart|restart:) (\S+)`)
	for _, file := range []string{"docs/operating.md", ".ci/compose.yaml"} {
		text, err := os.ReadFile("../../" + file)
		if err != nil {
			t.Fatal(err)
		}
		if found := policy.FindSubmatch(text); found == nil || string(found[1]) != "unless-stopped" {
			t.Errorf("%s has %q", file, found)
		}
	}
}
