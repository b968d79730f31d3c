package standin

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"
)

const interactionFlags = flagSuppressEmbeds | flagEphemeral | flagSilent

// callbackBody is an answer, with the one kind of data that its type has.
type callbackBody struct {
	Type Callback        `json:"type"`
	Data json.RawMessage `json:"data"`

	draft       draft
	modal       *Modal
	suggestions struct {
		Choices []Choice `json:"choices"`
	}
}

func (b *callbackBody) read(c *call) *refusal {
	if refused := c.decode(b); refused != nil {
		return refused
	}
	data := call{body: b.Data}
	switch {
	case b.Type == ShowModal:
		b.modal = &Modal{}
		return cmp.Or(data.decode(b.modal), b.modal.check())
	case b.Type == Suggestions:
		refused, limits := data.decode(&b.suggestions), checker{}
		limits.choices("autocomplete", Option{Type: StringOption, Choices: b.suggestions.Choices})
		return cmp.Or(refused, limits.result())
	case b.Data == nil:
		return nil
	}
	return data.decodeDraft(&b.draft, &b.draft, interactionFlags)
}

func (d *Discord) answerInteraction(c *call) (any, *refusal) {
	var body callbackBody
	if refused := body.read(c); refused != nil {
		return nil, refused
	}
	defer d.update()()
	it, refused := d.unanswered(c)
	if refused != nil {
		return nil, refused
	}
	m, refused := d.answer(c, it, body.Type, &body.draft)
	if refused != nil {
		return nil, refused
	}
	if body.modal != nil {
		body.modal.opener, it.user.modal = it, body.modal
	}
	it.callback, it.original = body.Type, it.tapped
	if m != nil {
		it.original = m.ID
	}
	it.replyLost = c.fault.LoseReply || c.fault.Hold != nil || c.fault.HoldReply != nil
	it.answers <- Answer{InteractionID: it.id, Type: body.Type, Message: m, Choices: body.suggestions.Choices,
		Modal: body.modal, Took: time.Since(it.sent)}
	if c.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	return it.callbackPayload(m), nil
}

// unanswered finds the interaction that a callback is for, if it may still be answered.
func (d *Discord) unanswered(c *call) (*interaction, *refusal) {
	it, ok := d.interactions.get(c.token(), d.opts.Now())
	switch {
	case !ok:
		return nil, refuse(UnknownInteraction)
	case it.id != c.PathValue("interaction_id"):
		return nil, violation(UnknownInteraction, "the token is another interaction's")
	case it.callback != 0 && (it.replyLost || c.fault.Hold != nil):
		return nil, refuse(AlreadyAnswered)
	case it.callback != 0:
		return nil, violation(AlreadyAnswered, "the interaction was answered twice")
	case it.missed || d.opts.AnswerTime > 0 && time.Since(it.sent) > d.opts.AnswerTime:
		return nil, refuse(UnknownInteraction)
	case it.channel.deleted:
		return nil, refuse(UnknownChannel)
	case len(c.files) > 0 && it.barsFiles():
		return nil, refuse(MissingPermissions)
	}
	return it, nil
}

func (d *Discord) answer(c *call, it *interaction, callback Callback, dr *draft) (*Message, *refusal) {
	if callback == DeferredReply || callback == DeferredUpdate {
		if dr.Content.value != "" || len(dr.Embeds.value)+len(dr.Rows.value)+len(c.files) > 0 {
			return nil, violation(InvalidBody, "a deferral carries a message, which Discord would drop")
		}
	}
	switch {
	case (callback == Suggestions) != (it.kind == autocomplete):
		return nil, violation(InvalidBody, "choices answer an autocomplete, and nothing else does")
	case callback == ShowModal && it.kind == modalSubmit:
		return nil, violation(InvalidBody, "a modal cannot answer a modal")
	case callback == Suggestions || callback == ShowModal:
		return nil, nil
	case callback == Reply || callback == DeferredReply:
		m := it.newMessage()
		m.Loading = callback == DeferredReply
		return m, d.post(c, dr, m)
	case callback != Update && callback != DeferredUpdate:
		return nil, violation(InvalidBody, "callback type %d is not supported", callback)
	case it.tapped == "":
		return nil, violation(InvalidBody, "a command has no message to update")
	}
	tapped := it.channel.find(it.tapped)
	switch {
	case callback == DeferredUpdate:
		return tapped, nil
	case tapped == nil:
		return nil, refuse(UnknownMessage)
	}
	return d.edit(c, dr, tapped)
}

func (it *interaction) newMessage() *Message {
	return &Message{
		Channel: it.channel, InteractionID: it.id, Caller: it.user, Command: it.command, RepliesToEphemeral: it.onEphemeral,
		Ephemeral: it.forcedPrivate(), installer: it.channel.d.users[it.owners.User],
	}
}

// answered finds the interaction whose token a webhook route carries.
func (d *Discord) answered(c *call) (*interaction, *refusal) {
	if refused := c.checkApplication("webhook_id"); refused != nil {
		return nil, refused
	}
	it, ok := d.interactions.get(c.token(), d.opts.Now())
	switch {
	case !strings.HasPrefix(c.token(), InteractionTokenPrefix):
		return nil, violation(InvalidWebhookToken, "that is no interaction's token")
	case !ok:
		return nil, refuse(InvalidWebhookToken)
	case it.callback == 0:
		return nil, refuse(UnknownWebhook)
	case it.channel.deleted:
		return nil, refuse(UnknownChannel)
	case len(c.files) > 0 && it.barsFiles():
		return nil, refuse(MissingPermissions)
	}
	return it, nil
}

// messageByToken finds an interaction's original message or one of its follow-ups.
func (d *Discord) messageByToken(c *call) (*Message, *refusal) {
	it, refused := d.answered(c)
	if refused != nil {
		return nil, refused
	}
	m := it.channel.find(cmp.Or(c.PathValue("message_id"), it.original))
	switch {
	case m == nil:
		return nil, refuse(UnknownMessage)
	case m.ID != it.original && m.InteractionID != it.id:
		return nil, violation(UnknownMessage, "the message does not belong to this token")
	}
	return m, nil
}

func (d *Discord) getByToken(c *call) (any, *refusal) {
	defer d.update()()
	return replyWith(d.messageByToken(c))
}

func (d *Discord) editByToken(c *call) (any, *refusal) {
	var dr draft
	if refused := c.decodeDraft(&dr, &dr, interactionFlags); refused != nil {
		return nil, refused
	}
	defer d.update()()
	m, refused := d.messageByToken(c)
	if refused != nil {
		return nil, refused
	}
	return replyWith(d.edit(c, &dr, m))
}

func (d *Discord) deleteByToken(c *call) (any, *refusal) {
	defer d.update()()
	m, refused := d.messageByToken(c)
	if refused != nil {
		return nil, refused
	}
	return nil, m.withdraw()
}

func (d *Discord) createFollowUp(c *call) (any, *refusal) {
	var dr draft
	if refused := c.decodeDraft(&dr, &dr, interactionFlags); refused != nil {
		return nil, refused
	}
	defer d.update()()
	it, refused := d.answered(c)
	if refused != nil {
		return nil, refused
	}
	// The first follow-up after a deferred reply merely fills that reply in.
	if original := it.channel.find(it.original); original != nil && original.Loading {
		return replyWith(d.edit(c, &dr, original))
	}
	if it.owners.Server == "" && it.followUps == userFollowUps {
		return nil, refuse(TooManyFollowUps)
	}
	m := it.newMessage()
	if refused = d.post(c, &dr, m); refused == nil {
		it.followUps++
	}
	return replyWith(m, refused)
}

func replyWith(m *Message, refused *refusal) (any, *refusal) {
	if refused != nil {
		return nil, refused
	}
	return m.payload(), nil
}
