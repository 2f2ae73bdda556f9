<?xml version="1.0" encoding="UTF-8"?>
<activity id="1" moduleid="1" modulename="quiz" contextid="2">
  <quiz id="1">
    <name>{title}</name>
    <intro>{intro}</intro>
    <introformat>1</introformat>
    <timeopen>0</timeopen>
    <timeclose>0</timeclose>
    <timelimit>{seconds}</timelimit>
    <overduehandling>autosubmit</overduehandling>
    <preferredbehaviour>{behaviour}</preferredbehaviour>
    <attempts_number>{attempts}</attempts_number>
    <grademethod>1</grademethod>
    <decimalpoints>2</decimalpoints>
    <questiondecimalpoints>-1</questiondecimalpoints>
    <reviewattempt>{own_answers}</reviewattempt>
    <reviewcorrectness>{verdicts}</reviewcorrectness>
    <reviewmaxmarks>{always}</reviewmaxmarks>
    <reviewmarks>{always}</reviewmarks>
    <reviewspecificfeedback>{verdicts}</reviewspecificfeedback>
    <reviewgeneralfeedback>{keys}</reviewgeneralfeedback>
    <reviewrightanswer>{keys}</reviewrightanswer>
    <reviewoverallfeedback>0</reviewoverallfeedback>
    <questionsperpage>1</questionsperpage>
    <navmethod>free</navmethod>
    <shuffleanswers>1</shuffleanswers>
    <sumgrades>{points}</sumgrades>
    <grade>{points}</grade>
    <timecreated>0</timecreated>
    <timemodified>0</timemodified>
    <password/>
    <subnet/>
    <browsersecurity>-</browsersecurity>
  </quiz>
</activity>
