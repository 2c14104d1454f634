"""The zip of XML parts that a modern workbook or document is, measured before it is opened."""

import io
import zipfile
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from classroom_dice.storage.class_lists import limits
from classroom_dice.storage.files import StorageError

Parts = dict[str, bytes]

_OTHER_KINDS = {"ppt/": "slides", "Index/": "iwork"}
_MOST_TAGS = 400_000


def parts_of(data: bytes) -> Parts:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            for start, kind in _OTHER_KINDS.items():
                if any(each.filename.startswith(start) for each in members):
                    raise limits.not_a_list(kind)
            if sum(each.file_size for each in members) > limits.MOST_BYTES:
                raise limits.too_many_bytes_unpacked()
            # Reading no more than the declared size also shows up a size that is false.
            return {each.filename: archive.open(each).read(each.file_size + 1) for each in members}
    except StorageError:
        raise
    except Exception as error:  # zipfile and its decompressors have a dozen kinds between them.
        raise limits.damaged_document() if b"word/" in data else limits.damaged_workbook() from error


def tree_of(part: bytes) -> Element | None:
    """None if the XML is damaged, or has more in it than any list needs."""
    if part.count(b"<") > _MOST_TAGS:
        return None
    parser = XMLParser(target=_PlainTree())
    try:
        parser.feed(part)
        root: Element = parser.close()
    except (ParseError, LookupError, ValueError):
        return None
    return root


class _PlainTree(TreeBuilder):
    """Leaves out namespaces, which differ between programs."""

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        return super().start(_local(tag), {_local(name): value for name, value in attributes.items()})

    def doctype(self, *_: str) -> None:
        raise ParseError("A document type can declare text that grows without limit.")


def _local(name: str) -> str:
    return name.rpartition("}")[2]
