package night

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"facedown/bot/internal/courier"
	"facedown/store"
	"facedown/store/model"
)

const cardKind = "night"

// cardOf names a night's one public message.
func cardOf(id store.NightID) model.MessageKey {
	return model.MessageKey{Kind: cardKind, ID: fmt.Sprint(id)}
}

func nightOfCard(card model.Message) store.NightID {
	id, _ := strconv.ParseInt(card.Key.ID, 10, 64) // cardOf wrote it
	return store.NightID(id)
}

func (s *Steward) wordCard(ctx context.Context, card model.Message, style courier.Style) (courier.Worded, error) {
	n, err := s.Look(ctx, card.Guild, nightOfCard(card))
	if gone(err) {
		err = courier.ErrUnwanted
	}
	if err != nil {
		return courier.Worded{}, err
	}
	return courier.Worded{
		Screen: cardScreen(s.cfg.Reader.In(n.Terms.Language), n, s.moment(n.Guild).Skew, style.Nameless),
		Owns:   func(buttonID string) bool { return buttonID == NightMark(n.ID) },
	}, nil
}

// cardDone ends a night whose card has nowhere to go.
func (s *Steward) cardDone(ctx context.Context, tx *store.Tx, card model.Message, fate courier.Fate) error {
	if fate != courier.ChannelGone {
		return nil
	}
	_, err := s.apply(ctx, tx, nightOfCard(card), func(f *file) error {
		f.Close(Homeless)
		return nil
	})
	if gone(err) || errors.Is(err, errUnreadable) {
		return nil
	}
	return err
}
