#pragma once

#include "core/base/phrases.h"
#include "core/expression/phrases.h"
#include "core/formats/phrases.h"
#include "core/games/dag/phrases.h"
#include "core/games/heaps/phrases.h"
#include "core/games/shannon/phrases.h"
#include "core/games/staircase/phrases.h"
#include "core/games/wythoff/phrases.h"
#include "core/model/phrases.h"
#include "core/play/phrases.h"
#include "core/teach/phrases.h"
#include "core/teach/worksheet_phrases.h"
#include "ui/text/document_phrases.h"
#include "ui/text/export_phrases.h"
#include "ui/text/program_phrases.h"
#include "ui/text/words.h"

namespace nimbridge {

// The pattern of each phrase in the current language. Each is a switch with no default, so that the compiler finds
// a phrase without words. Counts stand after a colon or as bare numbers, so that no language needs a plural form.

QString wording(BasePhrase phrase);
QString wording(ExpressionPhrase phrase);
QString wording(NotationPhrase phrase);
QString wording(DotPhrase phrase);
QString wording(ReadingPhrase phrase);
QString wording(TheoryPhrase phrase);
QString wording(StudyPhrase phrase);
QString wording(ExercisePhrase phrase);
QString wording(HintPhrase phrase);
QString wording(LessonPhrase phrase);
QString wording(ProgressPhrase phrase);
QString wording(HeapPhrase phrase);
QString wording(StairPhrase phrase);
QString wording(WythoffPhrase phrase);
QString wording(DagPhrase phrase);
QString wording(ShannonPhrase phrase);
QString wording(ProgramPhrase phrase);
QString wording(ExportPhrase phrase);
QString wording(WorksheetPhrase phrase);
QString wording(DocumentPhrase phrase);

} // namespace nimbridge
