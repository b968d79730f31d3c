package standin

import (
	"regexp"
	"slices"
	"strings"
)

type allowedMentions struct {
	Parse       []string     `json:"parse"`
	Users       []idOrNumber `json:"users"`
	Roles       []idOrNumber `json:"roles"`
	RepliedUser bool         `json:"replied_user"`
}

var (
	parseUsers      = &allowedMentions{Parse: []string{"users"}}
	parseEverything = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}

	mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>`)
)

// defaultMentions is what counts without allowed_mentions, whatever an earlier version said.
func defaultMentions(route Route) *allowedMentions {
	if route.Exempt() {
		return parseUsers
	}
	return parseEverything
}

func (a *allowedMentions) parses(kind string) bool { return slices.Contains(a.Parse, kind) }

func (c *checker) mentions(a *allowedMentions) {
	if a == nil {
		return
	}
	for _, kind := range a.Parse {
		c.that(parseEverything.parses(kind), "allowed_mentions.parse", "takes users, roles and everyone")
	}
	c.count("allowed_mentions.users", len(a.Users), 0, 100)
	c.count("allowed_mentions.roles", len(a.Roles), 0, 100)
	c.that(len(a.Users) == 0 || !a.parses("users"), "allowed_mentions", "both lists and parses users")
	c.that(len(a.Roles) == 0 || !a.parses("roles"), "allowed_mentions", "both lists and parses roles")
	for _, id := range slices.Concat(a.Users, a.Roles) {
		c.that(isSnowflake(string(id)), "allowed_mentions", "lists something that is no id")
	}
}

// mention works out whom a message's content mentions. Embeds mention nobody.
func (d *Discord) mention(m *Message, allowed *allowedMentions) {
	m.Mentions = nil
	m.MentionsEveryone = allowed.parses("everyone") && (strings.Contains(m.Content, "@everyone") || strings.Contains(m.Content, "@here"))
	for _, match := range mentionPattern.FindAllStringSubmatch(m.Content, -1) {
		id := idOrNumber(match[2])
		if match[1] == "&" {
			m.MentionsEveryone = m.MentionsEveryone || allowed.parses("roles") || slices.Contains(allowed.Roles, id)
			continue
		}
		u := d.users[match[2]]
		if u != nil && !slices.Contains(m.Mentions, u) && (allowed.parses("users") || slices.Contains(allowed.Users, id)) {
			m.Mentions = append(m.Mentions, u)
		}
	}
}
