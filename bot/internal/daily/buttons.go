package daily

import (
	"facedown/store/model"
)

// playButton opens the caller's try of today.
type playButton struct {
	Day []Day // of the post that it is on, if it is on one
}

// shareButton tells the channel how a try went.
type shareButton struct{ Table model.TableID }

func (playButton) Verb() string  { return "daily" }
func (shareButton) Verb() string { return "share" }
