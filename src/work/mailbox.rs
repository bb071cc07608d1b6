//! Where slow work leaves a request for whoever drives it, and waits for the reply.

use std::cell::RefCell;

use super::pause;

pub struct Mailbox<Request, Reply> {
    request: RefCell<Option<Request>>,
    reply: RefCell<Option<Reply>>,
}

impl<Request, Reply> Default for Mailbox<Request, Reply> {
    fn default() -> Self {
        Self { request: None.into(), reply: None.into() }
    }
}

impl<Request: Clone + PartialEq, Reply: Clone> Mailbox<Request, Reply> {
    pub async fn ask(&self, request: Request) -> Reply {
        self.request.replace(Some(request));
        loop {
            pause().await;
            if let Some(reply) = self.reply.take() {
                return reply;
            }
        }
    }

    /// The request that has yet to be answered.
    pub fn request(&self) -> Option<Request> {
        self.request.borrow().clone()
    }

    pub fn is_waiting(&self) -> bool {
        self.request.borrow().is_some()
    }

    pub fn has_reply(&self) -> bool {
        self.reply.borrow().is_some()
    }

    /// Takes the reply if it is to this mailbox's request, and says whether it was.
    pub fn deliver(&self, request: &Request, reply: &Reply) -> bool {
        let is_awaited = self.request.borrow_mut().take_if(|own| own == request).is_some();
        if is_awaited {
            self.reply.replace(Some(reply.clone()));
        }
        is_awaited
    }
}
