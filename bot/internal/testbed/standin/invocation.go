package standin

import (
	"maps"
	"math"
	"slices"
	"strconv"
)

// commandData is the data of a command's interaction.
type commandData struct {
	ID       string     `json:"id"`
	Name     string     `json:"name"`
	Type     int        `json:"type"`
	Options  []argument `json:"options,omitempty"`
	Resolved resolved   `json:"resolved,omitzero"`
}

type argument struct {
	Name    string     `json:"name"`
	Type    OptionType `json:"type"`
	Value   any        `json:"value,omitempty"`
	Options []argument `json:"options,omitzero"`
	Focused bool       `json:"focused,omitempty"`
}

type resolved struct {
	Users    map[string]userPayload    `json:"users,omitempty"`
	Members  map[string]memberPayload  `json:"members,omitempty"`
	Channels map[string]channelPayload `json:"channels,omitempty"`
	Roles    map[string]object         `json:"roles,omitempty"`
}

// form is a command being filled in.
type form struct {
	Invocation
	resolved resolved
}

// fillIn checks an invocation against the registered commands, as Discord's client does,
// and leaves the interaction only the installs that offer the command.
func (it *interaction) fillIn(in Invocation, path []string) (commandData, error) {
	u := it.user
	i := slices.IndexFunc(u.d.commands, func(c Command) bool { return len(path) > 0 && c.Name == path[0] && !c.isEntryPoint() })
	if i >= 0 {
		it.owners = it.owners.limitTo(u.d.commands[i])
	}
	if i < 0 || it.owners == (owners{}) || !u.d.commands[i].RunsIn(in.Channel) {
		return commandData{}, impossible("there is no command %q here", in.Path)
	}
	command := u.d.commands[i]
	if needed := command.DefaultMemberPermissions; needed != nil && in.Channel.Server != nil && !in.Override {
		if *needed == 0 || !u.servers[in.Channel.Server].permissions().has(*needed) {
			return commandData{}, impossible("%s lacks the permissions for %q", u, in.Path)
		}
	}
	f := form{Invocation: in}
	options, err := f.arguments(command.Options, path[1:])
	return commandData{ID: command.ID, Name: command.Name, Type: slashCommand, Options: options, Resolved: f.resolved}, err
}

func (f *form) arguments(options []Option, path []string) ([]argument, error) {
	if len(path) == 0 && !slices.ContainsFunc(options, Option.nests) {
		return f.values(options)
	}
	for _, o := range options {
		if o.nests() && len(path) > 0 && o.Name == path[0] {
			inner, err := f.arguments(o.Options, path[1:])
			return []argument{{Name: o.Name, Type: o.Type, Options: inner}}, err
		}
	}
	return nil, impossible("there is no command %q", f.Path)
}

func (f *form) values(options []Option) ([]argument, error) {
	arguments := []argument{}
	left := maps.Clone(f.Options)
	if f.Focused != "" && !slices.ContainsFunc(options, func(o Option) bool { return o.Name == f.Focused && o.Autocomplete }) {
		return nil, impossible("%q has no option %q with autocomplete", f.Path, f.Focused)
	}
	for _, o := range options {
		text, given := left[o.Name]
		delete(left, o.Name)
		if o.Name == f.Focused {
			arguments = append(arguments, argument{Name: o.Name, Type: o.Type, Value: text, Focused: true})
			continue
		}
		if !given && o.Required && f.Focused == "" {
			return nil, impossible("%q needs the option %q", f.Path, o.Name)
		}
		if !given {
			continue
		}
		value, ok := f.value(o, text)
		if !ok && o.MinValue != nil && o.MaxValue != nil {
			return nil, impossible("the option %q takes a number from %g to %g, not %q", o.Name, *o.MinValue, *o.MaxValue, text)
		}
		if !ok {
			return nil, impossible("the option %q does not take %q", o.Name, text)
		}
		arguments = append(arguments, argument{Name: o.Name, Type: o.Type, Value: value})
	}
	if len(left) > 0 {
		return nil, impossible("%q has no option %q", f.Path, slices.Sorted(maps.Keys(left))[0])
	}
	return arguments, nil
}

// value turns typed text into the JSON value that the bot is sent.
func (f *form) value(o Option, text string) (value any, ok bool) {
	if len(o.Choices) > 0 {
		i := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Text() == text })
		if i < 0 {
			i = slices.IndexFunc(o.Choices, func(c Choice) bool { return c.Name == text })
		}
		if i < 0 {
			return nil, false
		}
		return o.Choices[i].Value, true
	}
	switch o.Type {
	case StringOption:
		return text, text != "" && within(length(text), o.MinLength, o.MaxLength)
	case IntegerOption:
		n, err := strconv.ParseInt(text, 10, 54)
		return n, err == nil && within(float64(n), o.MinValue, o.MaxValue)
	case NumberOption:
		n, err := strconv.ParseFloat(text, 64)
		return n, err == nil && math.Abs(n) <= 1<<53 && within(n, o.MinValue, o.MaxValue)
	case BooleanOption:
		b, err := strconv.ParseBool(text)
		return b, err == nil
	case UserOption:
		return text, f.resolveUser(text)
	case ChannelOption:
		return text, f.resolveChannel(text, o.ChannelTypes)
	case RoleOption:
		return text, f.resolveRole(text)
	default:
		return nil, false
	}
}

func within[N int | float64](n N, least, most *N) bool {
	return (least == nil || n >= *least) && (most == nil || n <= *most)
}

func (f *form) resolveUser(id string) bool {
	d := f.Channel.d
	if id == BotID {
		put(&f.resolved.Users, id, d.botPayload())
		return true
	}
	u := d.users[id]
	if u == nil {
		return false
	}
	put(&f.resolved.Users, id, u.payload())
	if member, ok := u.servers[f.Channel.Server]; ok {
		put(&f.resolved.Members, id, member.payload(nil))
	}
	return true
}

func (f *form) resolveChannel(id string, kinds []Kind) bool {
	c := f.Channel.d.channels[id]
	if c == nil || c.Server == nil || c.Server != f.Channel.Server || len(kinds) > 0 && !slices.Contains(kinds, c.Kind) {
		return false
	}
	put(&f.resolved.Channels, id, c.payload())
	return true
}

// resolveRole also takes @everyone, whose id is the server's.
func (f *form) resolveRole(id string) bool {
	s := f.Channel.Server
	if role := s.role(id); role != nil {
		put(&f.resolved.Roles, id, role.payload(0))
	} else if s != nil && s.ID == id {
		put(&f.resolved.Roles, id, s.everyone())
	}
	return f.resolved.Roles[id] != nil
}

// put sets a key of a map that may not have been made yet.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
