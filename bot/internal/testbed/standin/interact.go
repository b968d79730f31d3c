package standin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Why a user's action came to nothing.
var (
	// ErrNoAnswer means that the bot was sent the interaction and did not answer in time. It may have acted on it.
	ErrNoAnswer = errors.New("the bot did not answer in time")
	// ErrOffline means that the bot was not connected, and will never hear of the interaction.
	ErrOffline = errors.New("the bot is offline")
	// ErrImpossible means that Discord's client would not let the user do that.
	ErrImpossible = errors.New("not possible in Discord")
	// ErrClosed means that the stand-in was closed.
	ErrClosed = errors.New("the Discord stand-in is closed")
)

func impossible(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrImpossible, fmt.Sprintf(format, args...))
}

// Callback is the type of the bot's answer, as Discord numbers them.
type Callback int

// The answers that a bot can give.
const (
	Reply          Callback = 4
	DeferredReply  Callback = 5
	DeferredUpdate Callback = 6
	Update         Callback = 7
	Suggestions    Callback = 8
	ShowModal      Callback = 9
)

// Answer is the bot's first answer to an interaction.
type Answer struct {
	InteractionID string
	Type          Callback
	// Message is the new message or, after an update, the one that was tapped, as
	// the answer left it. It is nil if the tapped message has gone meanwhile.
	Message *Message
	Choices []Choice // of Suggestions
	Modal   *Modal   // of ShowModal
	// Took is the real time from the action to the answer.
	Took time.Duration
}

// Invocation is a slash command as a user fills it in.
type Invocation struct {
	Channel *Channel
	// Path is the command with its subcommands, such as "play corners".
	Path string
	// Options are typed as text: "12", "true", a choice's name or value, or the id of a user, channel or role.
	Options map[string]string
	// Focused, if set, names an option with autocomplete that is still being typed. The bot is then asked for choices.
	Focused string
	// Override ignores default_member_permissions, as a server's settings can.
	Override bool
}

// Click is a tap on a button or a pick from a menu.
type Click struct {
	// Message may be an old version, as on a client that lags. The bot is sent the present one.
	Message  *Message
	CustomID string
	// Values are the values picked from a menu, and nil for a button.
	Values []string
	// Forged sends the click as it is, even if the message has no such
	// component, is gone, or is not the user's to see.
	Forged bool
}

// Run runs a command written as in Discord, such as "/play corners rounds:12",
// and returns when the bot has answered. Values with spaces need Invoke.
func (u *User) Run(c *Channel, line string) (Answer, error) {
	return u.Invoke(context.Background(), Typed(c, line))
}

// Typed reads a command as Run takes it.
func Typed(c *Channel, line string) Invocation {
	var path []string
	options := map[string]string{}
	for word := range strings.FieldsSeq(line) {
		if name, value, ok := strings.Cut(word, ":"); ok {
			options[name] = value
		} else {
			path = append(path, word)
		}
	}
	return Invocation{Channel: c, Path: strings.Join(path, " "), Options: options}
}

// Tap taps the button with this label or custom id, and returns when the bot has answered.
func (u *User) Tap(m *Message, button string) (Answer, error) {
	for _, c := range m.Components() {
		if c.Type == Button && (c.Label == button || c.CustomID == button) {
			return u.Click(context.Background(), Click{Message: m, CustomID: c.CustomID})
		}
	}
	return Answer{}, impossible("no button %q in:\n%s", button, m.Text())
}

// Pick picks options by label or value from the first menu that has them all,
// and returns when the bot has answered.
func (u *User) Pick(m *Message, options ...string) (Answer, error) {
	for _, c := range m.Components() {
		values := []string{}
		for _, wanted := range options {
			if i := slices.IndexFunc(c.Options, func(o MenuOption) bool { return o.Label == wanted || o.Value == wanted }); i >= 0 {
				values = append(values, c.Options[i].Value)
			}
		}
		if c.Type == Menu && len(values) == len(options) {
			return u.Click(context.Background(), Click{Message: m, CustomID: c.CustomID, Values: values})
		}
	}
	return Answer{}, impossible("no menu with %q in:\n%s", options, m.Text())
}

// Invoke is the general form of Run. When ctx ends the user stops waiting, but the bot may still answer.
func (u *User) Invoke(ctx context.Context, in Invocation) (Answer, error) {
	it, err := u.invoke(in)
	if err != nil {
		return Answer{}, err
	}
	return u.d.await(ctx, it)
}

// Click is the general form of Tap and Pick. When ctx ends the user stops waiting, but the bot may still answer.
func (u *User) Click(ctx context.Context, click Click) (Answer, error) {
	it, err := u.click(click)
	if err != nil {
		return Answer{}, err
	}
	return u.d.await(ctx, it)
}

func (u *User) invoke(in Invocation) (*interaction, error) {
	defer u.d.update()()
	if err := u.canUse(in.Channel); err != nil {
		return nil, err
	}
	if in.Channel.archived {
		return nil, impossible("commands do not run in an archived thread")
	}
	if in.Channel.locked && !u.servers[in.Channel.Server].ManageThreads {
		return nil, impossible("only moderators run commands in a locked thread")
	}
	path := strings.Fields(strings.TrimPrefix(in.Path, "/"))
	it := &interaction{kind: applicationCommand, user: u, channel: in.Channel, command: strings.Join(path, " "), owners: ownersIn(in.Channel, u)}
	if in.Focused != "" {
		it.kind = autocomplete
	}
	data, err := it.fillIn(in, path)
	if err != nil {
		return nil, err
	}
	return u.d.deliver(it, data, nil)
}

func (u *User) click(click Click) (*interaction, error) {
	defer u.d.update()()
	c := click.Message.Channel
	if err := u.canUse(c); err != nil {
		return nil, err
	}
	present := c.find(click.Message.ID)
	switch {
	case click.Forged && present == nil:
		present = click.Message
	case click.Forged:
	case present == nil || !u.sees(present):
		return nil, impossible("%s does not see that message", u)
	default:
		if err := click.check(); err != nil {
			return nil, err
		}
	}
	if u.d.opts.FailRemovedButtons && !click.Forged && (Click{Message: present, CustomID: click.CustomID, Values: click.Values}).check() != nil {
		return nil, impossible("an edit has removed %q", click.CustomID)
	}
	it := &interaction{kind: messageComponent, user: u, channel: c, tapped: present.ID,
		onEphemeral: present.Ephemeral, owners: ownersIn(c, present.installer)}
	switch {
	case it.owners == (owners{}):
		return nil, impossible("the application is not installed there")
	case present.inherited() && !click.Forged:
		return nil, ErrOffline
	}
	c.unarchive()
	data := componentData{Type: Button, CustomID: click.CustomID, Values: slices.Clone(click.Values)}
	if click.Values != nil {
		data.Type = Menu
	}
	return u.d.deliver(it, data, present)
}

// check makes sure that the user's copy of the message offers this click.
func (click Click) check() error {
	all := click.Message.Components()
	i := slices.IndexFunc(all, func(c Component) bool { return c.CustomID == click.CustomID && c.Style != Link })
	if i < 0 || all[i].Disabled {
		return impossible("nothing enabled has the id %q in:\n%s", click.CustomID, click.Message.Text())
	}
	c := all[i]
	if (c.Type == Menu) != (click.Values != nil) {
		return impossible("a menu needs values, and a button takes none")
	}
	offered := 0
	for _, o := range c.Options {
		if slices.Contains(click.Values, o.Value) {
			offered++
		}
	}
	if least, most := c.Picks(); c.Type == Menu && (offered != len(click.Values) || offered < least || offered > most) {
		return impossible("pick %d to %d of the menu's options, not %q", least, most, click.Values)
	}
	return nil
}

func (u *User) canUse(c *Channel) error {
	switch {
	case c.deleted || !u.reaches(c):
		return impossible("%s cannot open that channel", u)
	case c.Kind == Forum:
		return impossible("a forum has only posts")
	case c.locked && c.archived:
		return impossible("the thread is locked")
	case c.Server != nil && c.Server.unavailable:
		return impossible("the server is unavailable")
	}
	return nil
}

// interactionType is as Discord numbers them.
type interactionType int

const (
	applicationCommand interactionType = iota + 2
	messageComponent
	autocomplete
	modalSubmit
)

// interaction is a user's action, for as long as its token lives.
type interaction struct {
	kind      interactionType
	id, token string
	user      *User
	channel   *Channel
	command   string
	tapped    string // the id of the message that was clicked
	owners    owners
	sent      time.Time

	onEphemeral bool // the message that was clicked is

	answers   chan Answer
	callback  Callback // zero until answered
	original  string   // the id of the message that @original means
	replyLost bool     // the bot cannot know that it has answered
	missed    bool
	followUps int
	requests  window
}

// tokenPadding brings a token to the length of Discord's, since a bot's memory depends on it.
var tokenPadding = strings.Repeat("Zm9yIGxlbmd0aA", 13)

func (d *Discord) deliver(it *interaction, data any, tapped *Message) (*interaction, error) {
	session := d.gateway.sessions[d.gateway.shardOf(it.channel.Server)]
	switch {
	case d.isClosed():
		return nil, ErrClosed
	case session == nil || session.link == nil || d.endpointURL != "":
		return nil, ErrOffline
	}
	it.id = d.newID()
	if late := d.trouble.Late; late > 0 {
		it.id = strconv.FormatUint(d.lastID-uint64(late.Milliseconds())<<timestampShift, 10)
		it.missed = late >= answerTime
	}
	it.token = InteractionTokenPrefix + it.id + tokenPadding
	it.sent, it.answers = time.Now(), make(chan Answer, 1)
	d.interactions.add(it.token, it, d.opts.Now())
	for range 1 + d.trouble.Repeats {
		session.dispatch("INTERACTION_CREATE", it.payload(data, tapped))
	}
	return it, nil
}

func (d *Discord) await(ctx context.Context, it *interaction) (Answer, error) {
	var late <-chan time.Time
	if d.opts.AnswerTime > 0 {
		late = time.After(d.opts.AnswerTime - time.Since(it.sent))
	}
	unanswered := Answer{InteractionID: it.id}
	select {
	case answer := <-it.answers:
		return answer, nil
	case <-ctx.Done():
		return unanswered, context.Cause(ctx)
	case <-d.closed:
		return unanswered, ErrClosed
	case <-late:
	}
	defer d.update()()
	if it.callback != 0 {
		return <-it.answers, nil
	}
	it.missed = true
	return unanswered, ErrNoAnswer
}
