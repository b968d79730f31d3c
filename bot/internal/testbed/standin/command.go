package standin

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Command is a registered slash command.
type Command struct {
	ID            string `json:"id"`
	ApplicationID string `json:"application_id"`
	Version       string `json:"version"`
	Type          int    `json:"type"`
	Naming
	Options []Option `json:"options,omitempty"`
	// DefaultMemberPermissions is nil for a command that everyone may run.
	DefaultMemberPermissions *Permission `json:"default_member_permissions,string"`
	DMPermission             *bool       `json:"dm_permission,omitempty"`
	Contexts                 []int       `json:"contexts"`
	IntegrationTypes         []int       `json:"integration_types"`
	NSFW                     bool        `json:"nsfw"`
	// Handler belongs to an EntryPoint.
	Handler int `json:"handler,omitempty"`
}

func (c Command) isEntryPoint() bool { return c.Type == EntryPoint }

// Naming is what a command or an option is called.
type Naming struct {
	Name                     string            `json:"name"`
	Description              string            `json:"description"`
	NameLocalizations        map[string]string `json:"name_localizations,omitempty"`
	DescriptionLocalizations map[string]string `json:"description_localizations,omitempty"`
}

// OptionType is an option's type, as Discord numbers them.
type OptionType int

// The types of option that a user can fill in here.
const (
	Subcommand      OptionType = 1
	SubcommandGroup OptionType = 2
	StringOption    OptionType = 3
	IntegerOption   OptionType = 4
	BooleanOption   OptionType = 5
	UserOption      OptionType = 6
	ChannelOption   OptionType = 7
	RoleOption      OptionType = 8
	NumberOption    OptionType = 10

	lastOptionType OptionType = 11
)

// Option is a subcommand, a group of them, or a value to fill in.
type Option struct {
	Type OptionType `json:"type"`
	Naming
	Required     bool     `json:"required,omitempty"`
	Choices      []Choice `json:"choices,omitempty"`
	Options      []Option `json:"options,omitempty"`
	Autocomplete bool     `json:"autocomplete,omitempty"`
	ChannelTypes []Kind   `json:"channel_types,omitempty"`
	MinValue     *float64 `json:"min_value,omitempty"`
	MaxValue     *float64 `json:"max_value,omitempty"`
	MinLength    *int     `json:"min_length,omitempty"`
	MaxLength    *int     `json:"max_length,omitempty"`
}

func (o Option) nests() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// Choice is one of an option's fixed values.
type Choice struct {
	Name              string            `json:"name"`
	NameLocalizations map[string]string `json:"name_localizations,omitempty"`
	// Value is a JSON string or number.
	Value json.RawMessage `json:"value"`
}

// Text is the choice's value as Invocation.Options takes it.
func (c Choice) Text() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// Commands returns the registered commands, which must not be changed.
func (d *Discord) Commands() []Command {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commands
}

// RunsIn reports whether the command is offered in a channel, permissions and installs aside.
func (c Command) RunsIn(channel *Channel) bool {
	if c.Contexts != nil {
		return slices.Contains(c.Contexts, channel.context())
	}
	return channel.Server != nil || c.DMPermission == nil || *c.DMPermission
}

const (
	slashCommand = 1
	// EntryPoint is the Type of the command that launches an Activity.
	EntryPoint = 4
)

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`) // a count would cost every bot megabytes to compile

func checkCommands(commands []Command) *refusal {
	var c checker
	c.count("commands", len(commands), 0, 100)
	seen := map[string]bool{}
	for _, command := range commands {
		at := "/" + command.Name
		c.that(command.Type == 0 || command.Type == slashCommand || command.isEntryPoint(), at, "is not a slash command")
		c.that(command.isEntryPoint() == (command.Handler != 0), at, "must have a handler if it is an Entry Point, and only then")
		c.unique(seen, at, command.Name)
		c.count(at+" characters", c.naming(at, command.Naming)+c.options(at, 0, command.Options), 0, 8000)
		c.numbers(at+" contexts", command.Contexts, contextChat)
		c.numbers(at+" integration_types", command.IntegrationTypes, userInstall)
	}
	return c.result()
}

func (c *checker) numbers(at string, list []int, most int) {
	c.that(list == nil || len(list) > 0, at, "is empty")
	for i, n := range list {
		c.count(at, n, 0, most)
		c.that(slices.Index(list, n) == i, at, "has a duplicate")
	}
}

// naming checks a name and a description, and returns what they add to the command's size.
func (c *checker) naming(at string, n Naming) int {
	name := func(s string) int {
		c.that(commandName.MatchString(s) && len([]rune(s)) <= 32 && s == strings.ToLower(s), at,
			"needs a name of 1 to 32 lowercase letters, digits or -_'")
		return length(s)
	}
	description := func(s string) int { return c.text(at+" description", s, 1, 100) }
	return longest(n.Name, n.NameLocalizations, name) + longest(n.Description, n.DescriptionLocalizations, description)
}

func longest(text string, translations map[string]string, measure func(string) int) int {
	size := measure(text)
	for _, t := range translations {
		size = max(size, measure(t))
	}
	return size
}

// options checks the options of a parent, which is of type zero if it is the command itself.
func (c *checker) options(parentAt string, parent OptionType, options []Option) (size int) {
	c.count(parentAt+" options", len(options), 0, 25)
	seen := map[string]bool{}
	for i, o := range options {
		at := parentAt + " " + o.Name
		c.unique(seen, at, o.Name)
		c.count(at+" type", int(o.Type), 1, int(lastOptionType))
		c.that(o.nests() == options[0].nests(), at, "mixes subcommands with values")
		c.that(parent != SubcommandGroup || o.Type == Subcommand, at, "is in a group but is no subcommand")
		c.that(parent != Subcommand || !o.nests(), at, "is nested too deep")
		c.that(o.nests() || len(o.Options) == 0, at, "is a value and cannot have options")
		c.that(!o.nests() || !o.Required, at, "is a subcommand and cannot be required")
		c.that(!o.Required || i == 0 || options[i-1].Required, at, "is required and must come before optional ones")
		c.bounds(at, o)
		size += c.naming(at, o.Naming) + c.choices(at, o) + c.options(at, o.Type, o.Options)
	}
	return size
}

func (c *checker) bounds(at string, o Option) {
	numeric := o.Type == IntegerOption || o.Type == NumberOption
	c.that(numeric || o.MinValue == nil && o.MaxValue == nil, at, "is no number and cannot have min_value or max_value")
	c.that(o.MinValue == nil || o.MaxValue == nil || *o.MinValue <= *o.MaxValue, at, "has min_value above max_value")
	c.that(o.Type == StringOption || o.MinLength == nil && o.MaxLength == nil, at, "is no string and cannot have a length")
	c.that(o.Type == ChannelOption || len(o.ChannelTypes) == 0, at, "is no channel and cannot have channel_types")
	c.that(numeric || o.Type == StringOption || len(o.Choices) == 0 && !o.Autocomplete, at, "cannot offer choices")
	if o.MinLength != nil {
		c.count(at+" min_length", *o.MinLength, 0, 6000)
	}
	if o.MaxLength != nil {
		c.count(at+" max_length", *o.MaxLength, 1, 6000)
	}
}

func (c *checker) choices(at string, o Option) (size int) {
	c.count(at+" choices", len(o.Choices), 0, 25)
	c.that(len(o.Choices) == 0 || !o.Autocomplete, at, "has both choices and autocomplete")
	for _, choice := range o.Choices {
		size += longest(choice.Name, choice.NameLocalizations, func(s string) int { return c.text(at+" choice name", s, 1, 100) })
		size += c.text(at+" choice value", choice.Text(), 1, 100)
		var err error
		switch o.Type {
		case IntegerOption:
			_, err = strconv.ParseInt(string(choice.Value), 10, 54)
		case NumberOption:
			_, err = strconv.ParseFloat(string(choice.Value), 64)
		default:
			err = json.Unmarshal(choice.Value, new(string))
		}
		c.that(err == nil, at, "has a choice of another type")
	}
	return size
}
