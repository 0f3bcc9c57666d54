"""Within one edition of a case, a seed deals the same answers: teams race each other by seed.

If you mean to change them, raise the `edition` in the case's plan. Then pin the new edition here
and in `test_german.py`, in place of the old one.
"""

from hashlib import sha256

import pytest

from engine.sanmarco.cases import full, short
from engine.sanmarco.dealing import CASES, deal, practice

PINNED_EDITIONS = {"full": 1, "short": 1, "arsenale": 2, "carnival": 2, "acqua": 2, "practice": 1}
ANSWERS = {
    ("full", "1"): "EON NBV GAP ZPE WBR LUH DNS ECS UON PZR CHRONICLES",
    ("full", "race"): "WDG UAK HWD EMP UFZ NCU ZVM PKZ UCD NRU GONDOLIERS",
    ("full", "é"): "KLW WHN MEN FAS MAV NGH WRH ZGT MCR BZT STAIRCASES",
    ("full", "3f9a0c5e7b21d846"): "IWH FVU PGU RZK ULH RHW GEH VCR SIR MCK NAVIGATION",
    ("short", "1"): "ATU KZF NMP BRIDGE",
    ("short", "race"): "CDH FNV ZSW PORTAL",
    ("short", "é"): "BKR ULW PGT ZODIAC",
    ("short", "3f9a0c5e7b21d846"): "HVK IRF BPO STATUE",
    ("arsenale", "1"): "MHV SZH SFD LAK TZA ILD EOP HWP HAI RNZ COMPASSION",
    ("arsenale", "race"): "UHM TZD GEN MAC TZR ODS EBW OCN OBK FNL REMEMBERED",
    ("arsenale", "é"): "VRG SKW PMU LBT ESB IDO WBE WMD VKW MKC SOLIDARITY",
    ("arsenale", "3f9a0c5e7b21d846"): "DSO SKN LKC ZLT BSC ZNM RFL SNB ECN PHE COMPASSION",
    ("carnival", "1"): "EHU EUP MVE WVS ZMS KLV GKP CHN CPT NWV GENTLENESS",
    ("carnival", "race"): "SPC URN ALP NZI AER IPG EPB PEW SAP TWZ GENTLENESS",
    ("carnival", "é"): "TIB OEV OVK BAL HPZ ENZ SBV NBG MZG GTC COMPANIONS",
    ("carnival", "3f9a0c5e7b21d846"): "UKD CPM TBE BLO NZL ZKC PTI TWN KUE BFP CONFIDENCE",
    ("acqua", "1"): "TLA LUK KIW ZED SRP NWK RSE ISLANDS",
    ("acqua", "race"): "CFP ELO UGD TWU EFL AKT RBM COURAGE",
    ("acqua", "é"): "TOS PON PUG IOV CAR WSA FUO OCTOPUS",
    ("acqua", "3f9a0c5e7b21d846"): "EZS SGV GRD FUP PAU DAZ SCN PASSAGE",
    ("practice", "1"): "VSR",
    ("practice", "race"): "PNA",
    ("practice", "é"): "GOT",
    ("practice", "3f9a0c5e7b21d846"): "LOA",
}


def dealt(name, seed):
    return practice(seed) if name == "practice" else deal(name, seed)


def skip_if_revised(name):
    if dealt(name, "1").edition != PINNED_EDITIONS[name]:
        pytest.skip("a new edition may deal other answers")


@pytest.mark.parametrize(("name", "seed"), ANSWERS)
def test_a_seed_deals_its_pinned_answers(name, seed):
    skip_if_revised(name)
    assert [puzzle.answer for puzzle in dealt(name, seed).puzzles] == ANSWERS[name, seed].split()


def test_every_case_is_pinned():
    assert {name for name, _ in ANSWERS} == {*CASES, "practice"}
    editions = {name: dealt(name, "1").edition for name, _ in ANSWERS}
    assert editions == PINNED_EDITIONS, "pin the answers of the new edition"


@pytest.mark.parametrize(("case", "digest"), [(full, "51b6ebb809d9"), (short, "24a9d03484d8")])
def test_the_final_words_are_pinned(case, digest):
    """A word at the end of a list changes only a few seeds, which the sample above may miss."""
    skip_if_revised(case.__name__.rpartition(".")[2])
    assert sha256(" ".join(case.WORDS).encode()).hexdigest().startswith(digest)
