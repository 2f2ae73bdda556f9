import random

import pytest

from cardproof.diagnostics import Refused
from cardproof.exams.kept import KeptRecords
from cardproof.exams.seats import seated
from cardproof.files import Guard
from cardproof.variants.shares import Holder

EXAM = Holder("x", "exam", 1)


@pytest.fixture
def seat(project):
    def seat(rows, spares=0):
        kept = KeptRecords(project.root, Guard(project.root))
        sitting = seated(project.write("c.csv", "\n".join(["Name,ID", *rows])), spares, EXAM, kept)
        kept.guard.save(sitting.files)
        return {s.student.name if s.student else s.version: s.version for s in sitting.seats}

    return seat


def test_students_keep_their_papers_through_any_changes_of_the_list(seat):
    pick, ever = random.Random(3), {}
    for _ in range(25):
        numbers = [0, *pick.sample(range(1, 40), pick.randint(3, 20))]
        pick.shuffle(numbers)
        seats = seat([f"S{n},{n}" for n in numbers], spares := pick.randint(0, 3))
        assert len(seats) == len(numbers) + spares
        assert all(ever.setdefault(who, version) == version for who, version in seats.items())
    assert len(set(ever.values())) == len(ever)


def test_a_student_is_known_after_a_change_of_name_or_of_number(seat):
    seat(["Ada,007", "Bo,", "Cy,9"])
    assert seat(["Cy,9", "Bo,8", "Ada Lovelace,7"]) == {"Ada Lovelace": 0, "Bo": 1, "Cy": 2}


def test_another_class_starts_from_the_first_paper(seat):
    seat(["Ada,1", "Bo,2"])
    assert seat(["Cy,3"], spares=1) == {"Cy": 0, 1: 1}


def test_more_papers_than_the_limit_are_refused(seat):
    with pytest.raises(Refused) as refusal:
        seat([f"S{n},{n}" for n in range(2000)], spares=1)
    assert "2,001 papers" in refusal.value.problems[0].message
