#pragma once

#include "core/base/message.h"
#include "core/base/phrases.h"
#include "core/expression/expression.h"
#include "core/formats/phrases.h"
#include "core/model/phrases.h"
#include "core/partizan/phrases.h"
#include "core/play/phrases.h"
#include "core/teach/phrases.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"

#include <functional>

namespace nimbridge {

// The pattern of each phrase in the current language. Each is a switch with no default, so that the compiler finds
// a phrase without words. Counts stand after a colon or as bare numbers, so that no language needs a plural form.

QString wording(BasePhrase phrase);
QString wording(ExpressionPhrase phrase);
QString wording(NotationPhrase phrase);
QString wording(DotPhrase phrase);
QString wording(ReadingPhrase phrase);
QString wording(TheoryPhrase phrase);
QString wording(PartizanPhrase phrase);
QString wording(StudyPhrase phrase);
QString wording(ExercisePhrase phrase);
QString wording(HintPhrase phrase);
QString wording(LessonPhrase phrase);
QString wording(ProsePhrase phrase);
QString wording(ProgressPhrase phrase);
QString wording(ProgramPhrase phrase);
QString wording(ExportPhrase phrase);
QString wording(WorksheetPhrase phrase);
QString wording(DocumentPhrase phrase);

/// The wording of one enum of phrases.
struct Vocabulary {
    template <class Phrase>
    static Vocabulary of(QString (*word)(Phrase))
    {
        return {typeid(Phrase), [word](int phrase) { return word(static_cast<Phrase>(phrase)); }};
    }

    std::type_index topic;
    std::function<QString(int)> word;
};

/// Those of the games, which only their catalogue knows and which it therefore defines.
std::vector<Vocabulary> gameVocabularies();

} // namespace nimbridge
