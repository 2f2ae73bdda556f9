# What every deck of this project shares. A note is the same in all of them.
seed: 1
variants: 20
translations: []  # Write [tr] to show the Turkish terms in Anki too.
macros:
  E: \operatorname{E}
  Var: \operatorname{Var}
  Cov: \operatorname{Cov}
  T: '{\mathsf{T}}'
