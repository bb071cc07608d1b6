//! What each part of the app is lent. A part can touch nothing else.

use super::Dispatcher;
use crate::app::check::{CheckContext, CheckState};
use crate::app::import::{ImportContext, ImportState};
use crate::app::make::{MakeContext, MakeState};
use crate::app::play::{PlayContext, PlayState};
use crate::app::quiz::{QuizContext, QuizState};
use crate::app::searching::SearchContext;
use crate::app::storage::StorageContext;
use crate::app::study::{StudyContext, StudyState};

impl Dispatcher<'_> {
    pub(super) fn study<T>(
        &mut self,
        work: impl FnOnce(&mut StudyState, &mut StudyContext) -> T,
    ) -> T {
        let Self { app, host, out } = self;
        let mut context = StudyContext {
            document: &app.document,
            timeline: &app.timeline,
            mode: app.mode,
            jobs: &mut app.jobs,
            messages: &mut app.messages,
            out,
            host: *host,
        };
        work(&mut app.study, &mut context)
    }

    pub(super) fn play<T>(
        &mut self,
        work: impl FnOnce(&mut PlayState, &mut PlayContext) -> T,
    ) -> T {
        let Self { app, host, out } = self;
        let mut context = PlayContext {
            document: &app.document,
            loading: &app.loading,
            jobs: &mut app.jobs,
            messages: &mut app.messages,
            out,
            host: *host,
        };
        work(&mut app.play, &mut context)
    }

    pub(super) fn quiz<T>(
        &mut self,
        work: impl FnOnce(&mut QuizState, &mut QuizContext) -> T,
    ) -> T {
        let Self { app, host, .. } = self;
        let mut context = QuizContext {
            board: app.document.board(),
            timeline: &mut app.timeline,
            messages: &mut app.messages,
            host: *host,
        };
        work(&mut app.quiz, &mut context)
    }

    pub(super) fn make<T>(
        &mut self,
        work: impl FnOnce(&mut MakeState, &mut MakeContext) -> T,
    ) -> T {
        let Self { app, host, out } = self;
        let mut context = MakeContext {
            document: &app.document,
            jobs: &mut app.jobs,
            messages: &mut app.messages,
            out,
            host: *host,
        };
        work(&mut app.make, &mut context)
    }

    pub(super) fn check<T>(
        &mut self,
        work: impl FnOnce(&mut CheckState, &mut CheckContext) -> T,
    ) -> T {
        let Self { app, host, out } = self;
        let mut context = CheckContext {
            document: &mut app.document,
            saved: &mut app.saved,
            jobs: &mut app.jobs,
            messages: &mut app.messages,
            out,
            host: *host,
        };
        work(&mut app.check, &mut context)
    }

    pub(super) fn import<T>(
        &mut self,
        work: impl FnOnce(&mut ImportState, &mut ImportContext) -> T,
    ) -> T {
        let Self { app, host, out } = self;
        let mut context = ImportContext {
            document: &app.document,
            dialog: &mut app.dialog,
            mode: app.mode,
            booklet: &app.make.booklet,
            jobs: &app.jobs,
            out,
            host: *host,
        };
        work(&mut app.import, &mut context)
    }

    pub(super) fn searches(&mut self) -> SearchContext<'_> {
        let Self { app, out, .. } = self;
        SearchContext {
            timeline: &mut app.timeline,
            document: &app.document,
            mode: app.mode,
            check: &app.check,
            jobs: &mut app.jobs,
            out,
        }
    }

    pub(super) fn storage(&mut self) -> StorageContext<'_> {
        let Self { app, host, out } = self;
        StorageContext {
            saved: &mut app.saved,
            document: &mut app.document,
            mode: app.mode,
            booklet: &app.make.booklet,
            dialog: &mut app.dialog,
            jobs: &mut app.jobs,
            messages: &mut app.messages,
            out,
            host: *host,
        }
    }
}
