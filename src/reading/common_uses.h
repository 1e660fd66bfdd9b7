// Columns that any kind of data about people may have.
#pragma once

#include "core/language.h"
#include "reading/data_layout.h"

namespace lslab {

inline constexpr ColumnUse kSubjectUse{
    "subject", N_("Person"),
    " subject subjectid subjectnr subjectnumber subj subjid subjcode subjidx sub subid participant "
    "participantid person personid ppt pptid pid workerid prolificid prolificpid player student "
    "参加者 参加者id 参加者番号 被験者 被験者id 被験者番号 ",
    ColumnUse::Form::kSeveral};

}  // namespace lslab
