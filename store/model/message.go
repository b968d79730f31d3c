package model

// MessageKey names a message of a feature's, such as a night's card.
type MessageKey struct {
	Kind string // says which feature words it
	ID   string // tells it from that feature's others
}

// Message is a public message that a feature has the bot keep up to date in a server's channel.
type Message struct {
	Key     MessageKey
	Guild   GuildID
	Channel ChannelID
	// Role is pinged when it is first posted, unless it has been pinged lately.
	Role RoleID
	// ForAnswer holds its post back for a few seconds, so that a click can send it as its answer.
	ForAnswer bool
	// Background is for one that nobody is waiting for. It goes last, and is given up if Discord refuses it.
	Background bool
}
