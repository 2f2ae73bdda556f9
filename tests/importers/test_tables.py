import datetime

import pytest
import xlsxwriter
from openpyxl import Workbook

from cardproof.diagnostics import Refused

PAIRS = [("der Hund", "dog, hound"), ("nein", "no"), ("1.10", "x; y")]
TABLES = {
    "excel.csv": 'Term,Definition\r\nder Hund,"dog, hound"\r\nnein,no\r\n1.10,x; y\r\n',
    "european.csv": 'TERM;DEFINITION;;\nder Hund;dog, hound;;\n;;;\nnein;no;;\n1.10;"x; y";;\n',
    "hint.csv": 'sep=;\nder Hund;dog, hound\nnein;no\n1.10;"x; y"',
    "bare.csv": 'der Hund,"dog, hound"\nnein,no\n1.10,x; y',
    "spaced.csv": 'Front, Back\nder Hund, "dog, hound"\nnein, no\n1.10, x; y',
    "swapped.csv": '#,Meaning,Word\n1,"dog, hound",der Hund\n2,no,nein\n3,x; y,1.10',
    "counted.csv": '1,der Hund,"dog, hound"\n2,nein,no\n3,1.10,x; y',
    "offset.csv": ',Words,\n,,\n,German,English\n,der Hund,"dog, hound"\n,nein,no\n,1.10,x; y',
    "repeated.tsv": "Q\tA\nder Hund\tdog, hound\nQ\tA\nnein\tno\n1.10\tx; y\n",
    "pipes.txt": "der Hund | dog, hound\nnein | no\n1.10 | x; y",
    "quizlet.txt": "der Hund\tdog, hound\nnein\tno\n1.10\tx; y",
    "quizlet-commas.txt": "der Hund,dog, hound\nnein,no\n1.10,x; y",
    "chat.csv": '```csv\nFront,Back\nder Hund,"dog, hound"\nnein,no\n1.10,x; y\n```\n',
    "anki-resaved.csv": '#separator:tab,\n#html:false,\nder Hund,"dog, hound"\nnein,no\n1.10,x; y',
    "old-mac.csv": 'term,definition\rder Hund,"dog, hound"\rnein,no\r1.10,x; y\r',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", TABLES)
def test_tables_as_programs_save_them(imported, name, encoding):
    result = imported(TABLES[name].encode(encoding), name)
    assert result.sides == PAIRS
    assert result.warnings == []


def test_quizlet_quotes_are_text_and_its_line_breaks_are_kept(imported):
    result = imported('"Veni" means\tI came\ninch\t1"\nlist\tone\ntwo\n"open\tquote\nlast\trow')
    assert result.sides == [
        ('"Veni" means', "I came"),
        ("inch", '1"'),
        ("list", "one<br>\ntwo"),
        ('"open', "quote"),
        ("last", "row"),
    ]
    assert result.lines == [3]


def test_an_old_anki_export_is_read_as_html_unless_it_says_otherwise(imported):
    result = imported("<b>a</b>\tb&nbsp;c")
    assert (result.sides, result.lines) == ([("**a**", "b c")], [0])
    assert imported("#html:false\n<b>a</b>\tb").sides == [("<b>a</b>", "b")]


def test_quizlet_cards_on_one_line(imported):
    assert imported("uno,one;dos,two;").sides == [("uno", "one"), ("dos", "two")]


def test_columns_and_separator_can_be_named(imported):
    result = imported("one ## uno ## n", columns=["definition", "term", "tags"], separator="##")
    assert result.cards == [
        {"type": "definition", "term": "uno", "definition": "one", "tags": ["n"]}
    ]


def test_misspelt_columns_are_refused(imported):
    with pytest.raises(Refused, match="Did you mean `question`"):
        imported("a,b", "t.csv", columns=["qestion", "answer"])


def test_no_column_is_lost(imported):
    result = imported(
        "ID,Term,Definition,Plural,Hint,Notes,Source,Deck,Tags\n"
        'dog,Hund,dog,Hunde,barks,masculine,p. 4,Animals::Pets,"a1, farm life"\n',
        "t.csv",
    )
    assert result.data["cards"] == [
        {
            "id": "dog",
            "type": "definition",
            "term": "Hund",
            "definition": "dog",
            "notes": "masculine",
            "source": "p. 4",
            "hints": ["barks"],
            "fields": {"Plural": "Hunde"},
            "tags": ["a1", "farm-life"],
            "deck": "t::Animals::Pets",
        }
    ]


def test_rows_that_make_no_card_are_listed_by_line(imported):
    result = imported('q,a\n"two\nlines",x\nlonely,\n,orphan\nsum,1,000\nok,y\n', "t.csv")
    assert result.sides == [("two<br>\nlines", "x"), ("ok", "y")]
    assert result.lines == [4, 5, 6]


def test_an_unclosed_quote_does_not_swallow_later_rows(imported):
    result = imported('q,a\none,"open\ntwo,2\nthree,"3"\n', "t.csv")
    assert result.sides == [("one", '"open'), ("two", "2"), ("three", "3")]
    assert result.lines == [2]


def test_header_words_further_down_are_vocabulary(imported):
    result = imported("cat,chat\ndog,chien\nquestion,answer\n", "t.txt")
    assert len(result.cards) == 3
    assert "no header row" in result.notices


@pytest.mark.parametrize(
    "table",
    [
        "Question,A,B,C,Answer\nCapital?,Rome,Oslo,Bern,B",
        "Question,Option 1,Option 2,Option 3,Correct answer\nCapital?,Rome,Oslo,Bern,2",
        "Question,Choice A,Choice B,Choice C,Choice D,Correct\nCapital?,Rome,Oslo,Bern,,Oslo",
        "Question,Correct answer,Wrong 1,Wrong 2\nCapital?,Oslo,Rome,Bern",
    ],
)
def test_option_columns_make_a_choice(imported, table):
    [card] = imported(table, "t.csv").cards
    verdicts = {choice["text"]: "correct" in choice for choice in card["choices"]}
    assert verdicts == {"Rome": False, "Oslo": True, "Bern": False}


def test_a_statement_column_makes_true_or_false(imported):
    [card] = imported("Statement,True/False,Why\nIce sinks,F,It is light", "t.csv").cards
    assert card == {
        "type": "truefalse",
        "statement": "Ice sinks",
        "answer": False,
        "reason": "It is light",
    }


def test_a_legacy_encoding_is_named_and_never_guessed(imported):
    data = "Term;Definition\ncafé;coffee\n".encode("cp1252")
    with pytest.raises(Refused) as refusal:
        imported(data, "t.csv")
    assert "t.csv:2:" in str(refusal.value.problems[0])
    assert "--encoding cp1252" in str(refusal.value.problems[0])
    assert imported(data, "t.csv", encoding="cp1252").sides == [("café", "coffee")]


def workbook(project, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book, project.root / "my täble.xlsx"


def test_cells_are_imported_as_excel_shows_them(project, imported):
    cells = [
        (1945, "General", "1945"),
        (0.1 + 0.2, "General", "0.3"),
        (1.1, "0.00", "1.10"),
        (0.255, "0.0%", "25.5%"),
        (7, "000", "007"),
        (1234.5, '"€"#,##0.00', "€1,234.50"),
        (True, "General", "TRUE"),
        (datetime.datetime(2024, 1, 2), "d-mmm", "2024-01-02"),
    ]
    rows = [["Quiz"], [], ["Term", "Definition"], *([f"t{i}", c[0]] for i, c in enumerate(cells))]
    book, file = workbook(project, Sheet1=rows)
    for row, (_, pattern, _) in enumerate(cells, 4):
        book["Sheet1"].cell(row, 2).number_format = pattern
    book.save(file)
    result = imported(file)
    assert [back for _, back in result.sides] == [shown for *_, shown in cells]
    assert result.data["title"] == "Quiz"
    assert result.lines == [11]


def test_a_superscript_is_not_flattened_into_the_number(project, imported):
    with xlsxwriter.Workbook(file := project.root / "powers.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_rich_string("A1", "10", book.add_format({"font_script": 1}), "-3")
        sheet.write_formula("B1", "=1/1000", value=0.001)
    assert imported(file).sides == [("10⁻³", "0.001")]


def test_sheets_become_subdecks_and_hidden_ones_are_listed(project, imported):
    book, file = workbook(
        project, Verbs=[["ir", "to go"]], Empty=[], Nouns=[["sol", "sun"]], Old=[["x", "y"]]
    )
    book["Old"].sheet_state = "hidden"
    book.save(file)
    result = imported(file, title="Es")
    assert [(c["question"], c["deck"]) for c in result.cards] == [
        ("ir", "Es::Verbs"),
        ("sol", "Es::Nouns"),
    ]
    assert result.warnings == [(0, "left out: sheet Old is hidden")]


def right_options(result):
    return [[one["text"] for one in card["choices"] if "correct" in one] for card in result.cards]


def test_keys_that_count_from_zero_name_the_right_options(imported):
    rows = (
        'Gas?,neon,salt,tin,0\nMetal?,neon,salt,tin,2\nSolid?,neon,salt,tin,"1,2"\n1+1?,1,3,2,2\n'
    )
    result = imported(f"question,A,B,C,correct\n{rows}", "a.csv")
    assert right_options(result) == [["neon"], ["tin"], ["salt", "tin"], ["2"]]
    assert "from 0" in result.warnings[0][1]


def test_a_key_of_zero_that_is_an_option_shifts_no_other_key(imported):
    rows = "1-1?,7,0,9,0\nMetal?,neon,salt,tin,3\n"
    assert right_options(imported(f"question,A,B,C,correct\n{rows}", "a.csv")) == [["0"], ["tin"]]


@pytest.mark.parametrize("keys", [("1.0", "3.0"), ("0.0", "2.0"), ("０", "２")])
def test_a_numbered_key_may_have_a_point_or_be_wide(imported, keys):
    rows = "Gas?,neon,salt,tin,{}\nMetal?,neon,salt,tin,{}\n".format(*keys)
    result = imported(f"question,A,B,C,correct\n{rows}", "a.csv")
    assert right_options(result) == [["neon"], ["tin"]]


@pytest.mark.parametrize("row", ["1+1?,2.00,3,4,2.0", "1+1?,2 m,3 m,4 m,2.0", "1-1?,5,0,9,0.0"])
def test_keys_with_a_point_are_not_taken_for_places_if_one_may_be_a_value(imported, row):
    result = imported(f"question,A,B,C,correct\n{row}\nGas?,salt,neon,tin,1.0\n", "a.csv")
    assert ["does not single out" in warning[1] for warning in result.warnings] == [True, True]


def test_keys_that_may_count_from_zero_or_from_one_are_refused(imported):
    with pytest.raises(Refused) as raised:
        imported("question,A,B,C,correct\n1-1?,0,7,9,0\nGas?,salt,neon,tin,1\n", "a.csv")
    assert "may count from 0" in raised.value.problems[0].detail


def test_the_first_option_of_a_quiz_without_a_header_is_not_offered_as_its_answer(imported):
    rows = "Which is a gas?\t1\tsalt\tneon\nWhich is a metal?\t0\ttin\tneon\n"
    assert right_options(imported_as_advised(imported, rows)) == [["neon"], ["tin"]]


def test_keys_that_count_both_from_zero_and_from_one_are_refused(imported):
    with pytest.raises(Refused) as raised:
        imported("question,A,B,correct\nGas?,neon,tin,0\nMetal?,neon,tin,2\n", "a.csv")
    assert "from 0, and others from 1" in raised.value.problems[0].detail


@pytest.mark.parametrize(("names", "key"), [("C,A,B", "A"), ("option 3,option 1,option 2", "1")])
def test_a_key_names_an_option_by_its_heading_and_not_by_its_place(imported, names, key):
    result = imported(f"question,correct,{names}\nGas?,{key},tin,neon,salt\n", "a.csv")
    assert right_options(result) == [["neon"]]


@pytest.mark.parametrize(
    ("names", "key"),
    [
        ("option 0,option 1,option 2,option 3", "2"),
        ("Option A,Optoin B,Option C,Option D", "C"),
        ("Option 1,Optoin 2,Option 3,Option 4", "3"),
        ("A,B,C,Answer 1", "C"),
    ],
)
def test_a_key_follows_headings_that_start_at_zero_or_skip_one(imported, names, key):
    result = imported(f"question,correct,{names}\nGas?,{key},tin,salt,neon,lead\n", "a.csv")
    assert right_options(result) == [["neon"]]


def test_a_mark_for_each_option_is_not_read_as_numbers_that_count_from_zero(imported):
    rows = 'Even?,two,three,four,"1,0,1"\nOdd?,two,three,four,0;1;0\nWhole?,two,six,ten,"1, 1, 1"\n'
    result = imported(f"question,A,B,C,correct\n{rows}", "a.csv")
    assert right_options(result) == [["two", "four"], ["three"], ["two", "six", "ten"]]
    assert result.warnings == []


def imported_as_advised(imported, rows):
    with pytest.raises(Refused) as raised:
        imported(rows, "a.tsv")
    return imported(rows, "a.tsv", raised.value.problems[0].remedy.split()[-1].split(","))


@pytest.mark.parametrize("end", ["", "?"])
def test_the_advice_for_a_quiz_takes_only_the_columns_before_its_key_as_options(imported, end):
    rows = f"A noble gas{end}\ttin\tneon\tB\tGases\nA soft metal{end}\tlead\tneon\tA\tMetals\n"
    result = imported_as_advised(imported, rows)
    assert right_options(result) == [["neon"], ["lead"]]
    assert [len(card["choices"]) for card in result.cards] == [2, 2]


def test_a_topic_and_its_number_are_not_advised_as_an_answer_or_a_key(imported):
    rows = "".join(f"What is K{n}?\tTopic {n // 3}\tV{n}\t{n // 3 + 1}\n" for n in range(9))
    assert imported_as_advised(imported, rows).sides[4] == ("What is K4?", "V4")


@pytest.mark.parametrize(
    "names",
    [
        "Pergunta,Opção Errada 1,Opção Correta,Opção Errada 2",
        "Frage,Falsche Antwort 1,Richtige Antwort,Falsche Antwort 2",
        "Pregunta,Respuesta incorrecta 1,Respuesta correcta,Respuesta incorrecta 2",
    ],
)
def test_right_and_wrong_answers_are_told_apart_in_other_languages(imported, names):
    assert right_options(imported(f"{names}\nGas?,tin,neon,salt\n", "a.csv")) == [["neon"]]
