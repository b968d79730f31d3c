package discord

import (
	"context"
	"net/http"
	"time"
)

// Busy reports whether the global limit is nearly spent, or counted calls are
// held, so that calls which can wait should leave it to those which cannot.
func (c *Client) Busy() bool { return c.pacer.busy() || c.refusals.wait(counted) > 0 }

// Wary reports whether Discord has refused so many calls of late that what
// was refused should not be tried again for now.
func (c *Client) Wary() bool { return c.refusals.wary() }

// Wait returns how long it is until a call in a channel would be sent, by
// every limit: zero for now, or for as soon as the route's first answer is in.
// When calls in flight have taken what is left, it is a short guess.
func (c *Client) Wait(op Op, channel ID) time.Duration {
	_, wait := c.routes.room(channelRoute(op, channel))
	return max(wait, c.refusals.wait(counted), c.pacer.wait())
}

// Left returns how many more such calls the channel's own limit allows just
// now. It is 1 for a limit that is not known yet, and huge for none.
func (c *Client) Left(op Op, channel ID) int {
	left, _ := c.routes.room(channelRoute(op, channel))
	return left
}

func channelRoute(op Op, channel ID) route {
	if op == OpOpenDM {
		channel = ""
	}
	return route{op: op, scope: string(channel)}
}

// admit lets a call go, or says why not. Call done with the answer,
// and with the refusal if it is one.
func (c *Client) admit(ctx context.Context, req request) (done func(*response, *Error), refusal *Error) {
	if refusal := c.barred(req.class); refusal != nil {
		return nil, refusal
	}
	if req.class == callback {
		return func(*response, *Error) {}, nil
	}
	ticket, refusal := c.queue(ctx, req.route())
	if refusal != nil {
		return nil, refusal
	}
	paced := func() {}
	if req.class == counted {
		if paced, refusal = c.pacer.admit(ctx); refusal == nil {
			refusal = c.barred(req.class) // much can be refused while a call waits its turn
		}
	}
	if refusal != nil {
		c.routes.settle(ticket, nil, nil)
		return nil, refusal
	}
	return func(resp *response, refusal *Error) {
		paced()
		c.routes.settle(ticket, resp, refusal)
	}, nil
}

// barred returns what stops all calls of a class, if anything does.
func (c *Client) barred(class class) *Error {
	select {
	case <-c.refused:
		return &Error{Status: http.StatusUnauthorized, Unsent: true, detail: ErrTokenRefused.Error(), cause: ErrTokenRefused}
	default:
	}
	if wait := c.refusals.wait(class); wait > 0 {
		return held(wait)
	}
	return nil
}

// queue takes a place on a route. It waits only for the route's first answer.
func (c *Client) queue(ctx context.Context, r route) (ticket, *Error) {
	for {
		t, wait, scouted := c.routes.take(r)
		if t.bucket != nil {
			return t, nil
		}
		if scouted == nil {
			return t, held(wait)
		}
		select {
		case <-scouted:
		case <-ctx.Done():
			return t, cancelled(ctx)
		}
	}
}

func held(wait time.Duration) *Error {
	return &Error{Status: http.StatusTooManyRequests, RetryAfter: wait, Unsent: true}
}

func cancelled(ctx context.Context) *Error {
	return &Error{Unsent: true, detail: ctx.Err().Error(), cause: ctx.Err()}
}
