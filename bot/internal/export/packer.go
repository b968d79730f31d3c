package export

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"strconv"
)

const (
	// largestFile bounds memory where Discord would take more.
	largestFile = 8 << 20
	// largestPlain is where compression begins. A plain file is easier to open on a phone.
	largestPlain = 2 << 20
	// headroom is kept free for a file's ending, and for what gzip adds to bytes that it cannot shrink.
	headroom = 2 << 10
)

// File is one of an export's files. Each is a whole JSON object, perhaps
// compressed: the person's settings, and then lists, which go on from file to file.
type File struct {
	Name   string
	Data   []byte // valid until send returns
	Number int    // from 1
	Last   bool
}

// packer fills files with lists of rows. Its writes go to memory, and so cannot fail.
type packer struct {
	head  []byte // an object without its closing brace
	limit int
	send  func(File) error

	number    int
	data      bytes.Buffer
	zip       *gzip.Writer // nil while the export is plain
	unflushed int          // bytes that zip has taken and data may lack
	list      string       // the one in hand
	rows      int          // of it, in this file
}

func newPacker(head person, limit int, send func(File) error) (*packer, error) {
	object, err := json.Marshal(head)
	p := &packer{head: bytes.TrimSuffix(object, []byte("}")), limit: min(limit, largestFile), send: send, number: 1}
	p.write(p.head)
	return p, err
}

func (p *packer) write(text []byte) {
	if p.zip == nil {
		p.data.Write(text)
		return
	}
	_, _ = p.zip.Write(text)
	p.unflushed += len(text)
}

// begin ends the list in hand, and starts another.
func (p *packer) begin(list string) {
	if p.list != "" {
		p.write([]byte("]"))
	}
	p.list, p.rows = list, 0
	p.write([]byte(",\n" + strconv.Quote(list) + ":["))
}

func (p *packer) add(row json.RawMessage) error {
	if p.zip == nil && p.data.Len()+len(row)+headroom > min(p.limit, largestPlain) {
		plain := p.data.Bytes()
		p.data = bytes.Buffer{}
		p.data.Grow(p.limit)
		p.zip = gzip.NewWriter(&p.data)
		p.write(plain)
	}
	if !p.fits(row) {
		if err := p.turn(); err != nil {
			return err
		}
	}
	if p.rows++; p.rows > 1 {
		p.write([]byte(","))
	}
	p.write([]byte("\n"))
	p.write(row)
	return nil
}

// fits reports whether the file has room for a row that does not shrink at all.
func (p *packer) fits(row []byte) bool {
	room := func() bool { return p.data.Len()+p.unflushed+len(row)+headroom <= p.limit }
	if p.zip != nil && !room() {
		_ = p.zip.Flush()
		p.unflushed = 0
	}
	return room()
}

// turn sends the file, and goes on with the same list in the next.
func (p *packer) turn() error {
	if err := p.finish(false); err != nil {
		return err
	}
	list := p.list
	p.data.Reset()
	p.zip.Reset(&p.data)
	p.number, p.list = p.number+1, ""
	p.write(p.head)
	p.begin(list)
	return nil
}

func (p *packer) finish(last bool) error {
	p.write([]byte("]}\n"))
	name := "facedown-export.json"
	if !last || p.number > 1 {
		name = fmt.Sprintf("facedown-export-%d.json", p.number)
	}
	if p.zip != nil {
		_ = p.zip.Close()
		name += ".gz"
	}
	return p.send(File{Name: name, Data: p.data.Bytes(), Number: p.number, Last: last})
}
