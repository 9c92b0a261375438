"""A presentation as python-pptx reads it, in JSON. With three more arguments it first changes a label in a copy."""

import json
import sys

from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE


def ungrouped(shapes):
    for shape in shapes:
        yield from ungrouped(shape.shapes) if shape.shape_type == MSO_SHAPE_TYPE.GROUP else [shape]


def described(shape):
    found = shape.element.xpath
    paragraphs = shape.text_frame.paragraphs if shape.has_text_frame else []
    return {
        "id": shape.shape_id,
        "name": shape.name,
        "kind": shape.element.tag.split("}")[1],
        "placeholder": shape.placeholder_format.type.name if shape.is_placeholder else None,
        "text": shape.text_frame.text if shape.has_text_frame else None,
        "description": "".join(found(".//p:cNvPr/@descr")),
        "levels": [paragraph.level for paragraph in paragraphs],
        "bullets": found(".//a:buChar/@char | .//a:buAutoNum/@startAt"),
        "links": [run.hyperlink.address for paragraph in paragraphs for run in paragraph.runs if run.hyperlink.address],
        "ends": [int(end) for end in found(".//a:stCxn/@id | .//a:endCxn/@id")],
        "rows": [[cell.text for cell in row.cells] for row in shape.table.rows] if found(".//a:tbl") else None,
    }


presentation = Presentation(sys.argv[1])
if len(sys.argv) > 2:
    old, new, copy = sys.argv[2:]
    for slide in presentation.slides:
        for shape in ungrouped(slide.shapes):
            if shape.has_text_frame and shape.text_frame.text == old:
                shape.text_frame.paragraphs[0].runs[0].text = new
    presentation.save(copy)
slides = [
    {"notes": slide.notes_slide.notes_text_frame.text, "shapes": [described(shape) for shape in ungrouped(slide.shapes)]}
    for slide in presentation.slides
]
json.dump(slides, sys.stdout)
