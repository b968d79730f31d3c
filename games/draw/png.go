package draw

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/png"
	"sync"

	"github.com/klauspost/compress/flate"
)

// Encode returns a picture as a PNG.
func Encode(img image.Image) ([]byte, error) {
	if drawn, ok := img.(*picture); ok {
		return drawn.canvas.png(), nil
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		return nil, fmt.Errorf("encoding a picture: %w", err)
	}
	return file.Bytes(), nil
}

// bandMakers spares each picture the megabyte that a new compressor takes.
var bandMakers = sync.Pool{New: func() any {
	return &bandMaker{compressor: must(flate.NewWriter(nil, flate.BestSpeed))}
}}

// The fixed parts of the file.
const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pixelFormat  = "\x08\x03\x00\x00\x00" // eight bits, from a palette, not interlaced
	zlibHeader   = "\x78\x01"
	lastBlock    = "\x01\x00\x00\xff\xff" // an empty one, which ends a deflate stream
)

// png joins a canvas's bands into a file, which image/png has no way to do.
func (c *Canvas) png() []byte {
	maker, _ := bandMakers.Get().(*bandMaker)
	defer bandMakers.Put(maker)
	pixels, checksum := [][]byte{[]byte(zlibHeader)}, adler32.Checksum(nil)
	room := 1024 // for all but the bands
	for _, area := range c.bandAreas() {
		b := maker.band(c, area)
		pixels, checksum = append(pixels, b.blocks), b.after(checksum)
		room += len(b.blocks)
	}
	pixels = append(pixels, []byte(lastBlock), bigEndian(checksum))

	file := append(make([]byte, 0, room), pngSignature...)
	file = appendChunk(file, "IHDR", bigEndian(uint32(c.bounds.Dx())), bigEndian(uint32(c.bounds.Dy())), []byte(pixelFormat))
	file = appendChunk(file, "PLTE", palette().rgb)
	file = appendChunk(file, "IDAT", pixels...)
	return appendChunk(file, "IEND")
}

func appendChunk(file []byte, kind string, parts ...[]byte) []byte {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	file = binary.BigEndian.AppendUint32(file, uint32(length))
	start := len(file)
	file = append(file, kind...)
	for _, part := range parts {
		file = append(file, part...)
	}
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

func bigEndian(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }
