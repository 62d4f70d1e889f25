"""Small map files of the project's own."""

import gzip

from tests.support import client

TEXT_MAPPER = """\
# The vale
include other.txt
0101 light-green fir-forest village "Elm's End" 30
0201 hill keep “Höhe #1”  # a comment
0301 water
0102 sand
0202 green forest-hill
0302 swamp2 name="Fen Gate"
0202 mountain
0101-0302 trail
0100-0101-0201-0301 river "The Elm"
0301-0201 river "Only for the name"
river path attributes stroke="#7fffd4"
"""
CSV_LIST = """\
hex,terrain,name,road,river,bridge
0101,forest,Elm's End,x,Elm,
0201,Forested Hills,Höhe,x,Elm,yes
0301,lake,,,,
0102,open,,,,
0202,mountains,,,,
0302,marsh,"Fen Gate, East",x,,
"""
CSV_GRID = "forest,hills,lake\nopen,mountains,marsh\n"


def wxx(
    columns=("01", "02", "33"),
    orientation="COLUMNS",
    first=(0, 0),
    features="",
    shapes="",
    prologue="",
    more="",
    kind="WORLD",
    gm_only="",
):
    tiles = "".join(
        "<tilerow>\n" + "".join(f"{tile}\t1\t0\t{int(tile in gm_only)}\t0\tZ\n" for tile in column) + "</tilerow>"
        for column in columns
    )
    xml = f"""<?xml version='1.1' encoding='utf-16'?>{prologue}
<map type="{kind}" hexOrientation="{orientation}">
<gridandnumbering numberFirstCol="{first[0]}" numberFirstRow="{first[1]}"/>
<terrainmap>Classic/Flat Farmland\t0\tHills Forest Mixed\t1\tMountains\t2\tClassic/Water Sea\t3</terrainmap>
<tiles viewLevel="WORLD" tilesWide="{len(columns)}" tilesHigh="{len(columns[0])}">{tiles}</tiles>
<features>{features}</features><shapes>{shapes}</shapes>{more}</map>"""
    return gzip.compress(xml.encode("utf-16"), 1)


def feature(x, y, name="", kind="Settlement Village", secret=False):
    spot = f'<location viewLevel="WORLD" x="{x}" y="{y}"/>'
    return f'<feature type="{kind}" isGMOnly="{str(secret).lower()}">{spot}<label>{spot}{name}</label></feature>'


def line(tag, *points, secret=False):
    drawn = "".join(f'<p x="{x}" y="{y}"/>' for x, y in points)
    return f'<shape type="Path" tags="{tag}" isGMOnly="{str(secret).lower()}">{drawn}</shape>'


def upload(format, data, **query):
    return client.post("/v1/maps", query_string={"format": format, **query}, data=data)


def read(format, data, **query):
    reply = upload(format, data, **query)
    assert reply.status_code == 200, reply.text
    return reply.json


def answered(reply):
    """The query that takes every suggestion."""
    query = {}
    for choice in reply.json["choices"]:
        if choice["suggested"]:
            assert choice["suggested"] in [option["value"] for option in choice["options"]]
            answer = ":".join(filter(None, [choice["key"], choice["suggested"]]))
            query.setdefault(choice["parameter"], []).append(answer)
    return {parameter: ",".join(answers) for parameter, answers in query.items()}
