package discord

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Channel is a place for messages.
type Channel struct {
	ID   ID
	Name string
	Kind ChannelKind
}

// Channel describes a channel that the bot can see.
func (c *Client) Channel(ctx context.Context, id ID) (Channel, error) {
	var got struct {
		Guild ID                    `json:"guild_id"`
		Name  string                `json:"name"`
		Type  discordgo.ChannelType `json:"type"`
	}
	req := inChannel(id, "get channel", http.MethodGet, "")
	req.into = &got
	err := c.do(ctx, req)
	return Channel{ID: id, Name: got.Name, Kind: channelKind(got.Guild, got.Type)}, err
}

// Post sends a message to a channel. Posting again within a few minutes with
// the same nonce, of up to 25 characters, returns the first message instead of
// making a second. Posting to an archived thread reopens it.
func (c *Client) Post(ctx context.Context, channel ID, msg Message, nonce string) (Sent, error) {
	body := msg.payload()
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	req := inChannel(channel, OpPost, http.MethodPost, "/messages")
	req.body, req.file = body, msg.File
	return c.deliver(ctx, req)
}

// Edit replaces one of the bot's messages. It cannot reach an ephemeral one.
func (c *Client) Edit(ctx context.Context, channel, message ID, msg Message) (Sent, error) {
	req := inChannel(channel, OpEdit, http.MethodPatch, "/messages/"+string(message))
	req.body, req.file = msg.payload(), msg.File
	return c.deliver(ctx, req)
}

// Delete deletes one of the bot's messages.
func (c *Client) Delete(ctx context.Context, channel, message ID) error {
	return c.do(ctx, inChannel(channel, OpDelete, http.MethodDelete, "/messages/"+string(message)))
}

// Listed is what it takes to recognise a message in a channel.
type Listed struct {
	ID ID
	// Own says that this bot wrote it.
	Own bool
	// Content is its text, which Discord gives a bot only for its own messages.
	Content string
	// CustomIDs are those of its buttons and menus.
	CustomIDs []string
}

// After lists up to 50 messages that follow one, oldest first. Without Read
// Message History the list is empty.
func (c *Client) After(ctx context.Context, channel, after ID) ([]Listed, error) {
	var got []struct {
		ID      ID      `json:"id"`
		Author  created `json:"author"`
		Content string  `json:"content"`
		Rows    []struct {
			Components []struct {
				CustomID string `json:"custom_id"`
			} `json:"components"`
		} `json:"components"`
	}
	req := inChannel(channel, OpList, http.MethodGet, "/messages?limit=50&after="+string(cmp.Or(after, "0")))
	req.into = &got
	if err := c.do(ctx, req); err != nil {
		return nil, err
	}
	self, err := c.ownID(ctx)
	if err != nil {
		return nil, err
	}
	listed := make([]Listed, len(got))
	for i, m := range got {
		listed[i] = Listed{ID: m.ID, Own: m.Author.ID == self, Content: m.Content}
		for _, row := range m.Rows {
			for _, component := range row.Components {
				if component.CustomID != "" {
					listed[i].CustomIDs = append(listed[i].CustomIDs, component.CustomID)
				}
			}
		}
	}
	slices.SortFunc(listed, func(a, b Listed) int { return a.ID.Compare(b.ID) })
	return listed, nil
}

// ownID is the bot's user ID. The gateway tells it, but messages may leave before that is ready.
func (c *Client) ownID(ctx context.Context) (ID, error) {
	if id, known := c.self.Load().(ID); known {
		return id, nil
	}
	id, err := c.create(ctx, request{op: "get own user", method: http.MethodGet, path: "/users/@me"})
	if err == nil {
		c.self.Store(id)
	}
	return id, err
}

// OpenDM returns the bot's DM channel with a user, which stays the same and
// is worth keeping. Closed DMs usually show only when posting there.
func (c *Client) OpenDM(ctx context.Context, user ID) (ID, error) {
	body := map[string]ID{"recipient_id": user}
	return c.create(ctx, request{op: OpOpenDM, method: http.MethodPost, path: "/users/@me/channels", body: body})
}

// StartThread opens a public thread on a message, or on its own if message
// is empty. The name has up to 100 characters. A message has at most one
// thread, so starting that again returns the same one. A thread leaves
// people's lists after an hour's silence, and comes back with its next message.
func (c *Client) StartThread(ctx context.Context, channel, message ID, name string) (ID, error) {
	const anHourInMinutes = 60
	body := struct {
		Name        string                `json:"name"`
		AutoArchive int                   `json:"auto_archive_duration"`
		Type        discordgo.ChannelType `json:"type,omitempty"`
	}{Name: name, AutoArchive: anHourInMinutes}
	suffix := "/messages/" + string(message) + "/threads"
	if message == "" {
		parent, err := c.Channel(ctx, channel)
		if err != nil {
			return "", err
		}
		suffix, body.Type = "/threads", discordgo.ChannelTypeGuildPublicThread
		if parent.Kind == AnnouncementChannel {
			body.Type = discordgo.ChannelTypeGuildNewsThread
		}
	}
	req := inChannel(channel, OpStartThread, http.MethodPost, suffix)
	req.body = body
	thread, err := c.create(ctx, req)
	if CodeOf(err) == ThreadExists {
		return message, nil // a thread shares its message's ID
	}
	return thread, err
}

// Unarchive reopens a thread, so that its messages can be edited. The right
// to post there is enough, unless the thread is locked.
func (c *Client) Unarchive(ctx context.Context, thread ID) error {
	return c.setArchived(ctx, "unarchive", thread, false)
}

// Archive puts away a thread that the bot has started.
func (c *Client) Archive(ctx context.Context, thread ID) error {
	return c.setArchived(ctx, "archive", thread, true)
}

func (c *Client) setArchived(ctx context.Context, op Op, thread ID, archived bool) error {
	req := inChannel(thread, op, http.MethodPatch, "")
	req.body = map[string]bool{"archived": archived}
	return c.do(ctx, req)
}

// DeleteThread takes Manage Threads, even for one that the bot has started.
func (c *Client) DeleteThread(ctx context.Context, thread ID) error {
	return c.do(ctx, inChannel(thread, "delete thread", http.MethodDelete, ""))
}

func inChannel(channel ID, op Op, method, suffix string) request {
	return request{op: op, method: method, path: "/channels/" + string(channel) + suffix, scope: string(channel)}
}
