package dev.toonreel.audio.lips;

import dev.toonreel.puppet.rig.Mouth;

/** A sound of English, named as in the CMU Pronouncing Dictionary, and the mouth that makes it. */
public enum Phone {
  AA("A", Mouth.D),
  AE("{", Mouth.D),
  AH("V", Mouth.C),
  AO("O", Mouth.E),
  AW("aU", Mouth.D, Mouth.F),
  AY("AI", Mouth.D, Mouth.B),
  B("b", Mouth.A),
  CH("tS", Mouth.B),
  D("d", Mouth.B),
  DH("D", Mouth.B),
  EH("E", Mouth.C),
  ER("r=", Mouth.E),
  EY("EI", Mouth.C, Mouth.B),
  F("f", Mouth.B),
  G("g", Mouth.B),
  HH("h", Mouth.C),
  IH("I", Mouth.B),
  IY("i", Mouth.B),
  JH("dZ", Mouth.B),
  K("k", Mouth.B),
  L("l", Mouth.B),
  M("m", Mouth.A),
  N("n", Mouth.B),
  NG("N", Mouth.B),
  OW("@U", Mouth.E, Mouth.F),
  OY("OI", Mouth.E, Mouth.B),
  P("p", Mouth.A),
  R("r", Mouth.E),
  S("s", Mouth.B),
  SH("S", Mouth.B),
  PAUSE("_", Mouth.X),
  T("t", Mouth.B),
  TH("T", Mouth.B),
  UH("U", Mouth.F),
  UW("u", Mouth.F),
  V("v", Mouth.B),
  W("w", Mouth.F),
  Y("j", Mouth.B),
  Z("z", Mouth.B),
  ZH("Z", Mouth.B),
  /** The weak vowel of "about", which the dictionary spells as AH. */
  AX("@", Mouth.C);

  private final String sampa;
  final Mouth first;
  final Mouth last;

  Phone(String sampa, Mouth mouth) {
    this(sampa, mouth, mouth);
  }

  Phone(String sampa, Mouth first, Mouth last) {
    this.sampa = sampa;
    this.first = first;
    this.last = last;
  }

  /** Returns its symbol in SAMPA, the alphabet of MaryTTS. */
  public String sampa() {
    return sampa;
  }

  public boolean isVowel() {
    return "AEIOU".indexOf(name().charAt(0)) >= 0;
  }
}
