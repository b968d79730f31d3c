package standin

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
)

// reach finds a route's channel, if the bot can see it.
func (d *Discord) reach(c *call) (*Channel, *refusal) {
	id := c.PathValue("channel_id")
	channel := d.channels[id]
	switch {
	case !isSnowflake(id):
		return nil, violation(InvalidBody, "%q is no channel id", id)
	case channel == nil:
		return nil, refuse(UnknownChannel)
	case !channel.botReaches():
		return nil, refuse(MissingAccess)
	case channel.Server != nil && channel.Server.unavailable:
		return nil, refuseStatus(http.StatusServiceUnavailable)
	}
	return channel, nil
}

// reachMessage finds a route's message, if the bot can see it.
func (d *Discord) reachMessage(c *call) (*Message, *refusal) {
	channel, refused := d.reach(c)
	if refused != nil {
		return nil, refused
	}
	id := c.PathValue("message_id")
	m := channel.find(id)
	switch {
	case !isSnowflake(id):
		return nil, violation(InvalidBody, "%q is no message id", id)
	case m == nil:
		return nil, refuse(UnknownMessage)
	case m.Ephemeral:
		return nil, violation(UnknownMessage, "an ephemeral message is reached only by an interaction's token")
	}
	return m, nil
}

// needs is what the bot must be allowed, besides sending, for a draft's embeds and files.
func (dr *draft) needs(c *call) (p Permission) {
	if len(dr.Embeds.value) > 0 {
		p |= EmbedLinks
	}
	if len(c.files) > 0 {
		p |= AttachFiles
	}
	return p
}

// admits says why the bot cannot post here, if it cannot.
func (c *Channel) admits(needs Permission) *refusal {
	if c.Parent != nil {
		needs |= SendInThreads
	} else {
		needs |= Send
	}
	switch {
	case c.Kind == Forum:
		return refuse(ForumRefusesMessage)
	case c.Kind == DM && !c.Recipient.sharesServerWithBot() && !c.Recipient.installed:
		return refuse(NoSharedServer)
	case c.Kind == DM && c.Recipient.dmsClosed:
		return refuse(CannotDM)
	case !c.botMay(needs):
		return refuse(MissingPermissions)
	}
	return nil
}

type reference struct {
	Type            int    `json:"type"`
	MessageID       string `json:"message_id"`
	ChannelID       string `json:"channel_id"`
	GuildID         string `json:"guild_id"`
	FailIfNotExists *bool  `json:"fail_if_not_exists"`
}

// link makes m a reply, if there is a reference.
func (r *reference) link(m *Message) *refusal {
	if r == nil {
		return nil
	}
	switch target := m.Channel.find(r.MessageID); {
	case !m.Channel.botMay(ReadHistory):
		return refuse(ReplyNeedsHistory)
	case target != nil && !target.Ephemeral:
		m.ReplyTo = target.ID
	case r.FailIfNotExists == nil || *r.FailIfNotExists:
		return refuse(InvalidBody)
	}
	return nil
}

// newMessage is the body that makes a channel message or a forum post's first.
type newMessage struct {
	draft
	Nonce        idOrNumber `json:"nonce"`
	EnforceNonce bool       `json:"enforce_nonce"`
	Reference    *reference `json:"message_reference"`
	// discordgo always sends this, as null.
	StickerIDs null `json:"sticker_ids"`
}

const messageFlags = flagSuppressEmbeds | flagSilent

func (d *Discord) createMessage(c *call) (any, *refusal) {
	var body newMessage
	if refused := c.decodeDraft(&body, &body.draft, messageFlags); refused != nil {
		return nil, refused
	}
	nonce := string(body.Nonce)
	if length(nonce) > 25 || body.EnforceNonce && nonce == "" {
		return nil, violation(InvalidBody, "a nonce has 1 to 25 characters, not %d", length(nonce))
	}
	defer d.update()()
	channel, refused := d.reach(c)
	if refused == nil {
		refused = channel.admits(body.needs(c))
	}
	if refused != nil {
		return nil, refused
	}
	// A nonce belongs to its author, not to a channel.
	m, repeated := d.nonces.get(nonce, d.opts.Now())
	switch {
	case !repeated || !body.EnforceNonce || c.fault.IgnoreNonce:
		m = &Message{Channel: channel}
		if refused = body.Reference.link(m); refused == nil {
			refused = d.post(c, &body.draft, m)
		}
	case m.Channel != channel:
		refused = violation(InvalidBody, "the nonce %q was used in another channel: Discord would drop this message", nonce)
	case channel.find(m.ID) == nil:
		refused = refuse(UnknownMessage)
	}
	if refused != nil {
		return nil, refused
	}
	if nonce != "" {
		d.nonces.add(nonce, m, d.opts.Now())
	}
	reply := m.payload()
	reply.Nonce = nonce
	return reply, nil
}

func (d *Discord) getMessage(c *call) (any, *refusal) {
	defer d.update()()
	m, refused := d.reachMessage(c)
	if refused == nil && !m.Channel.botMay(ReadHistory) {
		refused = refuse(MissingAccess)
	}
	return replyWith(m, refused)
}

// listMessages gives the newest messages, or those that come next after an id. Either way the newest is first.
func (d *Discord) listMessages(c *call) (any, *refusal) {
	query := c.URL.Query()
	after := query.Get("after")
	limit, _ := strconv.Atoi(cmp.Or(query.Get("limit"), "50"))
	if limit < 1 || limit > 100 || after != "" && after != "0" && !isSnowflake(after) || query.Has("before") || query.Has("around") {
		return nil, violation(InvalidBody, "%q is not a limit of 1 to 100 and an id to list after", c.URL.RawQuery)
	}
	defer d.update()()
	channel, refused := d.reach(c)
	if refused != nil {
		return nil, refused
	}
	list := []*messagePayload{}
	for _, m := range channel.messages {
		if !m.Ephemeral && m.ID > after && channel.botMay(ReadHistory) && (after == "" || len(list) < limit) {
			list = append(list, m.payload())
		}
	}
	slices.Reverse(list)
	return list[:min(limit, len(list))], nil
}

func (d *Discord) editMessage(c *call) (any, *refusal) {
	var body struct {
		draft
		// discordgo lets these slip into the body.
		ID, Channel string
	}
	if refused := c.decodeDraft(&body, &body.draft, flagSuppressEmbeds); refused != nil {
		return nil, refused
	}
	defer d.update()()
	m, refused := d.reachMessage(c)
	if refused != nil {
		return nil, refused
	}
	if !m.Channel.botMay(body.needs(c)) {
		return nil, refuse(MissingPermissions)
	}
	return replyWith(d.edit(c, &body.draft, m))
}

func (d *Discord) deleteMessage(c *call) (any, *refusal) {
	defer d.update()()
	m, refused := d.reachMessage(c)
	if refused != nil {
		return nil, refused
	}
	return nil, m.withdraw()
}

// withdraw deletes a message for the bot.
func (m *Message) withdraw() *refusal {
	switch {
	case m.inherited():
		return refuse(MissingPermissions)
	case m.Channel.archived && !m.Ephemeral:
		return refuse(ThreadArchived)
	}
	m.Channel.remove(m.ID)
	return nil
}
