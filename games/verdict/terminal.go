package verdict

import (
	"fmt"
	"slices"
	"strings"

	"facedown/games"
)

// setupsAcross is how many setups stand beside the base in one table.
const setupsAcross = 4

// String words the comparison for a terminal: the verdict, and then every figure of every setup.
func (c *Comparison) String() string {
	var b strings.Builder
	fmt.Fprintln(&b, c.In(games.English).Text())
	var others []int
	for setup := range c.Setups {
		if setup != c.Base {
			others = append(others, setup)
		}
	}
	for some := range slices.Chunk(others, setupsAcross) {
		c.writeTable(&b, append([]int{c.Base}, some...))
	}
	if len(c.Changes()) > 0 {
		b.WriteString("\n* differs from the first column by more than chance\n")
	}
	return b.String()
}

func (c *Comparison) writeTable(b *strings.Builder, setups []int) {
	width := 0
	for _, f := range c.Figures {
		width = max(width, len(f.Name))
	}
	writeRow := func(name string, cell func(setup int) string) {
		var line strings.Builder
		fmt.Fprintf(&line, "%-*s", width, name)
		for _, setup := range setups {
			fmt.Fprintf(&line, " %10s", cell(setup))
		}
		fmt.Fprintln(b, strings.TrimRight(line.String(), " "))
	}
	b.WriteByte('\n')
	for _, option := range c.varied() {
		writeRow(option.Name+"=", func(setup int) string { return c.Setups[setup].Options[option.Name] + " " })
	}
	for _, f := range c.Figures {
		writeRow(f.Name, func(setup int) string {
			if f.Changed[setup] {
				return f.Values[setup].String() + "*"
			}
			return f.Values[setup].String() + " "
		})
	}
}
