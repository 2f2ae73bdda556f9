"""The commands that take no argument and mean the same in LaTeX, MathJax and MathML."""


def _table(entries: str) -> dict[str, str]:
    """Each entry is a command's name and then the character that it prints."""
    return {"\\" + entry[:-1]: entry[-1] for entry in entries.split()}


def _names(names: str) -> frozenset[str]:
    return frozenset("\\" + name for name in names.split())


LETTERS = _table("""
    alphaα betaβ gammaγ deltaδ varepsilonε epsilonϵ zetaζ etaη thetaθ varthetaϑ iotaι kappaκ
    varkappaϰ lambdaλ muμ nuν xiξ piπ varpiϖ rhoρ varrhoϱ sigmaσ varsigmaς tauτ upsilonυ varphiφ
    phiϕ chiχ psiψ omegaω digammaϝ GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ
    OmegaΩ varGammaΓ varDeltaΔ varThetaΘ varLambdaΛ varXiΞ varPiΠ varSigmaΣ varUpsilonΥ varPhiΦ
    varPsiΨ varOmegaΩ alephℵ bethℶ gimelℷ dalethℸ ellℓ hbarℏ hslashℏ imathı jmathȷ wp℘ Reℜ Imℑ
    mho℧ ethð partial∂ nabla∇ infty∞ prime′ backprime‵ emptyset∅ varnothing∅ forall∀ exists∃
    nexists∄ neg¬ lnot¬ top⊤ bot⊥ angle∠ measuredangle∡ sphericalangle∢ triangle△ triangledown▽
    square□ Box□ blacksquare■ lozenge◊ Diamond◇ blacklozenge⧫ blacktriangle▲ blacktriangledown▼
    bigstar★ clubsuit♣ diamondsuit♢ heartsuit♡ spadesuit♠ flat♭ natural♮ sharp♯ complement∁
    checkmark✓ dagger† ddagger‡ ast∗ star⋆ circ∘ bullet∙
""")
"""These can be a subscript or superscript without braces."""

OPERATORS = _table("""
    pm± mp∓ times× div÷ cdot⋅ cap∩ cup∪ uplus⊎ sqcap⊓ sqcup⊔ vee∨ lor∨ wedge∧ land∧
    setminus∖ wr≀ diamond⋄ oplus⊕ ominus⊖ otimes⊗ oslash⊘ odot⊙ bigcirc◯ amalg⨿
    bigtriangleup△ bigtriangledown▽ triangleleft◁ triangleright▷ lhd⊲ rhd⊳ unlhd⊴ unrhd⊵ ltimes⋉
    rtimes⋊ boxplus⊞ boxminus⊟ boxtimes⊠ boxdot⊡ circledast⊛ circledcirc⊚ dotplus∔ intercal⊺
    barwedge⊼ veebar⊻ curlywedge⋏ curlyvee⋎ Cap⋒ Cup⋓ divideontimes⋇
    ldots… dots… cdots⋯ vdots⋮ ddots⋱ colon: surd√
""")

RELATIONS = _table("""
    le≤ leq≤ ge≥ geq≥ ne≠ neq≠ leqslant⩽ geqslant⩾ leqq≦ geqq≧ ll≪ gg≫ lll⋘ ggg⋙ lesssim≲ gtrsim≳
    lessapprox⪅ gtrapprox⪆ lessgtr≶ gtrless≷ lneq⪇ gneq⪈ nless≮ ngtr≯ nleq≰ ngeq≱ equiv≡ sim∼
    nsim≁ simeq≃ backsim∽ approx≈ approxeq≊ cong≅ ncong≇ asymp≍ doteq≐ triangleq≜ circeq≗ propto∝
    risingdotseq≓ fallingdotseq≒ prec≺ succ≻ preceq⪯ succeq⪰ preccurlyeq≼ succcurlyeq≽ precsim≾
    succsim≿ nprec⊀ nsucc⊁ npreceq⋠ nsucceq⋡ in∈ notin∉ ni∋ owns∋ subset⊂ supset⊃ subseteq⊆
    supseteq⊇ subsetneq⊊ supsetneq⊋ nsubseteq⊈ nsupseteq⊉ Subset⋐ Supset⋑ sqsubset⊏ sqsupset⊐
    sqsubseteq⊑ sqsupseteq⊒ mid∣ nmid∤ parallel∥ nparallel∦ perp⟂ vdash⊢ dashv⊣ models⊨ vDash⊨
    Vdash⊩ nvdash⊬ nvDash⊭ smile⌣ frown⌢ bowtie⋈ Join⋈ therefore∴ because∵ pitchfork⋔
    vartriangleleft⊲ vartriangleright⊳ trianglelefteq⊴ trianglerighteq⊵ ntriangleleft⋪
    ntrianglelefteq⋬ to→ rightarrow→ leftarrow← gets← leftrightarrow↔ Rightarrow⇒ Leftarrow⇐
    Leftrightarrow⇔ longrightarrow⟶ longleftarrow⟵ longleftrightarrow⟷ Longrightarrow⟹
    Longleftarrow⟸ Longleftrightarrow⟺ implies⟹ impliedby⟸ iff⟺ mapsto↦ longmapsto⟼
    hookrightarrow↪ hookleftarrow↩ twoheadrightarrow↠ twoheadleftarrow↞ rightarrowtail↣ nearrow↗
    searrow↘ swarrow↙ nwarrow↖ nrightarrow↛ nleftarrow↚ nleftrightarrow↮ nRightarrow⇏ nLeftarrow⇍
    nLeftrightarrow⇎ rightharpoonup⇀ rightharpoondown⇁ leftharpoonup↼ leftharpoondown↽
    rightleftharpoons⇌ leftrightharpoons⇋ rightleftarrows⇄ leftrightarrows⇆ rightrightarrows⇉
    leftleftarrows⇇ upuparrows⇈ downdownarrows⇊ upharpoonright↾ upharpoonleft↿ downharpoonright⇂
    downharpoonleft⇃ rightsquigarrow⇝ leadsto⇝ curvearrowright↷ curvearrowleft↶ circlearrowright↻
    circlearrowleft↺ multimap⊸ subsetneqq⫋ supsetneqq⫌ subseteqq⫅ supseteqq⫆ lneqq≨ gneqq≩ eqsim≂
    gtreqless⋛ lesseqgtr⋚ between≬ bumpeq≏ Vvdash⊪ blacktriangleright▶ blacktriangleleft◀ Lsh↰ Rsh↱
    looparrowright↬ Rrightarrow⇛ Lleftarrow⇚ ntriangleright⋫ ntrianglerighteq⋭ doteqdot≑
""")

DELIMITERS = _table("""
    langle⟨ rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ vert| lvert| rvert| |‖ Vert‖ lVert‖ rVert‖ {{ }}
    lbrace{ rbrace} lbrack[ rbrack] backslash\\ uparrow↑ downarrow↓ updownarrow↕ Uparrow⇑
    Downarrow⇓ Updownarrow⇕
""")

LARGE_OPERATORS = _table("""
    sum∑ prod∏ coprod∐ int∫ iint∬ iiint∭ iiiint⨌ oint∮ bigcup⋃ bigcap⋂ bigsqcup⨆ biguplus⨄ bigvee⋁
    bigwedge⋀ bigoplus⨁ bigotimes⨂ bigodot⨀
""")

ESCAPED = _table("%% $$ && ## __")

SYMBOLS = LETTERS | OPERATORS | RELATIONS | DELIMITERS | LARGE_OPERATORS | ESCAPED

FUNCTIONS = _names("""
    arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd hom inf ker lg lim liminf
    limsup ln log max min Pr sec sin sinh sup tan tanh
""")

SPACES = _names(", : ; ! quad qquad") | {"\\ "}

STYLES = _names("displaystyle textstyle scriptstyle scriptscriptstyle")

FONTS = _names("mathrm mathbf mathit mathsf mathtt mathcal mathscr mathfrak mathbb boldsymbol")

ARITIES = {
    **dict.fromkeys(FONTS, 1),
    **dict.fromkeys(
        _names("""
            hat widehat tilde widetilde bar vec dot ddot dddot acute grave breve check mathring
            overline underline overbrace underbrace overrightarrow overleftarrow
            overleftrightarrow underrightarrow underleftarrow sqrt boxed cancel bcancel xcancel
            phantom hphantom vphantom pmod mathop mathbin mathrel mathord mathopen mathclose
            mathpunct xrightarrow xleftarrow
        """),
        1,
    ),
    **dict.fromkeys(_names("frac dfrac tfrac cfrac binom dbinom tbinom overset underset"), 2),
}
"""The commands whose arguments are all maths, with how many they take."""

BARE = frozenset(SYMBOLS) | FUNCTIONS | SPACES | STYLES | {"\\bmod"}
