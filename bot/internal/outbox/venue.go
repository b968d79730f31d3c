package outbox

import (
	"cmp"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/table"
	"facedown/store/model"
)

// Kind says who sees a venue's messages, and how they can be reached.
type Kind string

// The kinds of venue.
const (
	Server    Kind = ""          // shared; the bot is there, so channel routes reach it
	Guest     Kind = "guest"     // shared, as a group DM is; the bot is not there, so only interaction tokens reach it
	BotDM     Kind = "dm"        // one person's DMs with the bot
	Ephemeral Kind = "ephemeral" // one person's ephemeral message, wherever they last asked for it
)

// Venue is where a table is played.
type Venue struct {
	Kind    Kind            `json:"kind,omitzero"`
	Guild   model.GuildID   `json:"guild,omitzero"` // empty in DMs of any sort
	Channel model.ChannelID `json:"channel,omitzero"`
	// Thread is the table's own. A table that is opened with one uses that, or else the channel.
	Thread model.ChannelID `json:"thread,omitzero"`
}

// Here is where the board goes.
func (v Venue) Here() model.ChannelID { return cmp.Or(v.Thread, v.Channel) }

// Solo reports whether the table is one private message, which is its lobby, its panel and its result.
func (v Venue) Solo() bool { return v.Kind == BotDM || v.Kind == Ephemeral }

// Home is the server that the table's games count in. Only one that has the bot is a home.
func (v Venue) Home() model.GuildID {
	if v.Kind == Server {
		return v.Guild
	}
	return ""
}

// Venue is where the table is played.
func (o *Outbox) Venue() Venue { return o.s.Venue }

// Obstacle is what keeps posts out of a channel in which no permission seems to be missing.
type Obstacle string

// The obstacles.
const (
	Unknown       Obstacle = "no_access"
	PrivateThread Obstacle = "private_thread"
	LockedThread  Obstacle = "locked_thread"
	VoiceChat     Obstacle = "voice_chat"
)

// Origin is where a click came from, and what it shows of that place.
type Origin struct {
	Token   discord.Token
	User    model.UserID
	Kind    Kind // of its channel, by the interaction's context: Server, Guest or BotDM
	Guild   model.GuildID
	Channel model.ChannelID
	Message MessageID // the one that was tapped; empty for a command
	// Ephemeral says that the tapped message is ephemeral.
	Ephemeral bool
	// Muted says that Discord shows every answer to this person in private.
	Muted bool

	Lacks     []string // the bot's missing permissions for posting there
	CanAttach bool
	Obstacle  Obstacle // what would explain a refusal there
}

// Private reports whether the tapped message is seen by its player alone.
func (from Origin) Private() bool {
	return from.Message != "" && (from.Ephemeral || from.Kind == BotDM)
}

// NoFiles reports whether the click's token alone may upload nothing. Where the bot is absent, it has its person's rights.
func (from Origin) NoFiles() bool { return from.Kind == Guest && !from.CanAttach }

// NotePermissions takes in what a click says of the bot's permissions. Once it lacks none for posting, parked messages go.
func (o *Outbox) NotePermissions(from Origin) {
	if from.Channel != o.s.Venue.Here() || o.s.Venue.Kind != Server {
		return
	}
	if len(from.Lacks) == 0 && len(o.s.Lacks) > 0 {
		o.reopenRoutes()
	}
	o.s.Lacks = from.Lacks
	if o.s.Obstacle != LockedThread || o.s.Barred.Tries == 0 {
		o.s.Obstacle = from.Obstacle
	}
	o.setNoFiles(!from.CanAttach)
	for _, m := range o.s.Messages {
		if m.Retry.Parked && len(from.Lacks) == 0 {
			m.Retry.At = time.Time{}
		}
	}
}

func (o *Outbox) setNoFiles(lacks bool) {
	if o.s.NoFiles == lacks {
		return
	}
	o.s.NoFiles = lacks
	if o.outline.Status.Open() {
		o.Refresh() // it names the permission
	}
}

// Parked reports whether the channel's messages cannot go until someone puts something right, such as a
// permission.
func (o *Outbox) Parked() bool {
	stuck := o.s.Barred.Tries > 0 && (len(o.s.Lacks) > 0 || !o.hasTokenForBoard())
	return stuck || o.has(func(m *message) bool { return m.Retry.Parked })
}

// Visibility says how well the players can be shown the board, and called.
func (o *Outbox) Visibility() table.Visibility {
	failing := func(m *message) bool {
		// These have done their job, and with their tokens gone they may never be tried again.
		served := m.tidying() || m.Shows == Call && m.posted()
		return m.Place == InChannel && !served && m.Retry.Tries > 0
	}
	switch {
	case o.Parked() || o.onTokens() && o.publicFollowUp() == nil:
		return table.Unreachable
	case o.has(failing):
		return table.Doubtful // if Discord is failing our messages, it may be failing taps too
	}
	return table.Visible
}

// Needs reports whether a table cannot go on without a channel or a thread. One that is only on its way to a thread
// is played in the channel when its first board is refused there.
func (o *Outbox) Needs(channel model.ChannelID) bool {
	return channel == o.s.Venue.Channel || channel == o.s.Venue.Thread && !o.isUnusedThread(channel)
}

func (o *Outbox) isUnusedThread(channel model.ChannelID) bool {
	return o.s.Venue.Thread != "" && channel == o.s.Venue.Thread && o.s.Last == ""
}

// EverSeen reports whether a board has ever been shown in the table's channel or thread.
func (o *Outbox) EverSeen() bool { return o.s.LastBoard != "" }

// Situation is what a table's messages have to say, or leave out, because of where they go.
type Situation struct {
	Venue    Venue
	Board    MessageID // empty while a new one is on its way
	Notes    []table.Note
	Obstacle Obstacle // set while play goes on by taps because of it
	Lacks    []string
	Parked   bool
	NoFiles  bool
	Nameless bool
}

// Situation copies out how the table's messages stand.
func (o *Outbox) Situation() Situation {
	s := Situation{Venue: o.s.Venue, Notes: o.s.Notes, Lacks: o.s.Lacks, Parked: o.Parked(), NoFiles: o.s.NoFiles}
	if main := o.main(); main != nil {
		s.Board, s.Nameless = main.ID, main.Nameless
	}
	if o.s.Barred.Tries > 0 && len(o.s.Lacks) == 0 {
		s.Obstacle = cmp.Or(o.s.Obstacle, Unknown)
	}
	return s
}
