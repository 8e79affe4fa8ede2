"""A class gets one row for each student, in each platform's layout. None of this needs GHC."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.roster import open_roster
from tests.compare.support import write, zipped

FORMS = ["folder", "zip", "zipped folder"]


def texts(submission):
    try:
        return sorted(submission.read().texts.values())
    except BadSubmission:
        return []


def read(files, form="zip"):
    """Each submission with its texts, and the remarks."""
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "class")
        if form == "folder":
            write(path, files)
        else:
            inside = "export/" if form == "zipped folder" else ""
            path.write_bytes(zipped({inside + name: text for name, text in files.items()}))
        with open_roster(path) as roster:
            return [(each, texts(each)) for each in roster.submissions], "\n".join(roster.remarks)


def by_row(files, form="zip"):
    return {each.name: found for each, found in read(files, form)[0]}


# Each packs one student's files, and gives the name and id that its export shows.


def canvas(name, number, files, extra):
    name = name.lower().replace(" ", "")
    prefix = f"{name}_{'LATE_' * extra}{number}"
    return (
        name,
        number,
        {f"{prefix}_{number}{n}_{file}": files[file] for n, file in enumerate(files)},
    )


def canvas_anonymous(_, number, files, extra):
    prefix = f"{'LATE_' * extra}anon_x{number}K"
    packed = {f"{prefix}_{number}{n}_{file}": files[file] for n, file in enumerate(files)}
    return "", f"x{number}K", packed


def moodle(name, number, files, extra, separator="/"):
    name = name.replace("_", " ")
    prefix = f"{name}_{number}_assignsubmission"
    packed = {f"{prefix}_file{separator}{file}": text for file, text in files.items()}
    typed = {f"{prefix}_onlinetext{separator}onlinetext.html": "Sorry!"}
    return name, number, packed | (typed if extra else {})


def moodle_loose(*student):
    return moodle(*student, separator="_")


def blackboard(name, number, files, extra, word="attempt"):
    packed = {}
    earlier = [("2026-04-30-23-59-59", dict.fromkeys(files, "a draft"))] * extra
    for time, attempt in [*earlier, ("2026-05-01-09-00-00", files)]:
        prefix = f"A3_2024_s_{number}_{word}_{time}"
        packed[f"{prefix}.txt"] = f"Name: {name} (s_{number})\nAssignment: A3_2024\n"
        packed |= {f"{prefix}_{file}": text for file, text in attempt.items()}
    return name, f"s_{number}", packed


def blackboard_dutch(*student):
    return blackboard(*student, word="poging")


def blackboard_thai(*student):
    return blackboard(*student, word="ความพยายามครั้งที่")


def gradescope(name, number, files, _):
    packed = {f"submission_{number}/{file}": text for file, text in files.items()}
    return name, f"0{number}", packed


def metadata(students):
    listed = {
        f"submission_{int(number)}": {":submitters": [{":name": name, ":sid": number}]}
        for name, number, _ in students
    }
    return {"submission_metadata.yml": yaml.safe_dump(listed)}


NAMES = ["Ann Lee", "Ann Lee", "Zoë", "李明", "de_la_Cruz", "team_2", "Anonymous", "Late", "o-neil"]
NAMES += ["İpek Şahin", "สมศักดิ์", "प्रिया शर्मा", "Zoe\u0308"]
FILES = ["Sudoku.hs", "Types.hs", "4410001_Sudoku.hs", "my file (1).hs", "A3_2024_2_x.lhs"]
FILES += ["20260501_a.hs", "2026_05_02_b.hs", "03052026_c.hs", "202605041200_d.hs"]
STUDENT = st.tuples(
    st.sampled_from(NAMES),
    st.integers(100, 999_999).map(str),
    st.lists(st.sampled_from(FILES), min_size=1, max_size=3, unique=True),
    st.booleans(),
)


@pytest.mark.parametrize(
    "pack",
    [
        canvas,
        canvas_anonymous,
        moodle,
        moodle_loose,
        blackboard,
        blackboard_dutch,
        blackboard_thai,
        gradescope,
    ],
)
@settings(max_examples=60)
@given(st.lists(STUDENT, min_size=1, max_size=5, unique_by=lambda s: s[1]), st.sampled_from(FORMS))
def test_exactly_the_students_who_were_packed_come_back(pack, drawn, form):
    if pack is canvas:  # An export with only one name is in doubt: see below.
        drawn = [*drawn, ("Bob", "99999999", ["a.hs"], False)]
    students, expected = [], []
    for name, number, files, extra in drawn:
        contents = {file: f"{number} {file}" for file in files}
        students.append(pack(name, number, contents, extra))
        expected.append((*students[-1][:2], sorted(contents.values())))
    export = {name: text for *_, packed in students for name, text in packed.items()}

    found, remarks = read(export | (metadata(students) if pack is gradescope else {}), form)
    assert sorted((s.student.name, s.student.id, texts) for s, texts in found) == sorted(expected)
    assert f"{pack.__name__.partition('_')[0].title()}'s layout, with {len(drawn)} " in remarks


@pytest.mark.parametrize("form", FORMS)
def test_with_no_platform_each_entry_is_a_student(form):
    files = {
        "ann/Sudoku.hs": "ann",
        "bob.zip": zipped({"work/src/Sudoku.hs": "bob", "__MACOSX/work/._Sudoku.hs": "\0"}),
        "cy.hs": "cy",
        "cy.lhs": "cy again",
        "index.html": "",
        ".DS_Store": "\0",
    }
    rows = {"ann": ["ann"], "bob": ["bob"], "cy.hs": ["cy"], "cy.lhs": ["cy again"]}
    assert by_row(files, form) == rows


@pytest.mark.parametrize(
    ("names", "remark"),
    [
        (["A3_2024_4410001_Sudoku.hs", "A3_2024_4410003_Sudoku.hs"], "no platform's layout"),
        (["hw_2024_4410001_Sudoku.hs", "hw_2024_4410003_bob.hs"], "every entry to hw"),
        (["doe_11_501_A.hs", "doe_11_502_A.hs", "roe_12_503_A.hs"], "would have two of A.hs"),
        (["lab_101_11_501_A.hs", "lab_101_12_502_B.hs", "roe_13_503_A.hs"], "different ids"),
        (["anon_LATE_11_501_A.hs", "anon_LATE_12_502_B.hs"], "with 2 students"),
        (["A3_ann_2026-05-01-09-00-00_A.hs", "A3_bob_2026-05-02-09-00-00_A.hs"], "none are joined"),
        (["A3_in_2026-05-01-09-00-00_a.hs", "A3_in_2026-05-02-09-00-00_b.hs"], "no platform's"),
        (["class/ann.hs"], "all of class is taken as one student's"),
        (["a3_2024_4410001_Sudoku.hs", "a3_2024_4410003_Main.hs"], "every entry to a3"),
        (["ann_2024_1_A.hs", "ann_2024_2_B.hs", "bob_2024_3_A.hs"], "no platform's layout"),
        (["doe_11_501_A.hs", "doe_11_502_B.hs", "late.hs"], "but late.hs is not"),
    ],
)
def test_in_doubt_entries_stay_apart_and_a_remark_says_why(names, remark):
    found, remarks = read({name: name for name in names})
    assert [texts for _, texts in found] == [[name] for name in names]
    assert remark in remarks


def test_of_several_attempts_the_last_is_noted():
    [(submission, _)], _ = read(blackboard("Ann", "1", {"a.hs": ""}, True)[2])
    assert submission.notes == ["of 2 attempts, the last was marked: 2026-05-01-09-00-00"]


def test_a_student_who_handed_in_no_file_has_a_row():
    assert by_row({"ann/": "", "bob/a.hs": "a", "bob/b.hs": "b"}) == {"ann": [], "bob": ["a", "b"]}
    assert by_row({"doe_11_text.html": "", "roe_12_5_a.hs": "a"})["doe_11_text.html"] == []
    assert by_row(metadata([("Ann", "7", {})])) == {"submission_7": []}


def test_damaged_metadata_is_named():
    with pytest.raises(BadSubmission, match=r"submission_metadata\.yml is damaged"):
        read({"submission_metadata.yml": "a: [", "submission_1/a.hs": ""})


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoë", "utf-8"), ("李明", "utf-8"), ("Zoë", "cp437")]
)
def test_a_name_survives_a_zip_that_does_not_flag_its_encoding(tmp_path, name, encoding):
    raw = name.encode(encoding)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr(f"{'@' * len(raw)}.hs", "")
    (tmp_path / "class.zip").write_bytes(archive.getvalue().replace(b"@" * len(raw), raw))
    with open_roster(tmp_path / "class.zip") as roster:
        assert [each.name for each in roster.submissions] == [name]


def test_a_late_file_and_an_earlier_one_are_one_canvas_student_s():
    names = ["doe_471_501_A.hs", "doe_LATE_471_502_A-1.hs", "roe_12_503_A.hs"]
    found, _ = read({name: name for name in names})
    assert [texts for _, texts in found] == [sorted(names[:2]), names[2:]]
